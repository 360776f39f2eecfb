import { expect, test, vi } from "vitest";
import { isMixedContent, serverAddress } from "./address";

vi.stubGlobal("location", { protocol: "https:" });
vi.stubGlobal("game", { i18n: { format: (key) => key } });

test.each([
  ["localhost:30100", "http://localhost:30100"],
  ["spells.example.org/", "https://spells.example.org"],
  [' "https://example.org/spells/healthz". ', "https://example.org/spells"],
])("%s is the address %s", (pasted, address) => expect(serverAddress(pasted)).toBe(address));

test.each(["", "ftp://example.org", "https://name:password@example.org"])("%j is no address", (pasted) =>
  expect(() => serverAddress(pasted)).toThrow("bad-address"),
);

test("an https page may call plain http only on this machine", () => {
  expect(["http://example.org", "http://127.0.0.1:30100"].map(isMixedContent)).toEqual([true, false]);
});
