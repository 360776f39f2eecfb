import { expect, test, vi } from "vitest";
import { invitation, isMixedContent, readInvitation, serverAddress } from "./address";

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

const INVITED = { url: "https://example.org/spells", code: "K7QM-2XWD" };
const PASTED = invitation(INVITED.url, INVITED.code);

test.each([
  [PASTED, ""],
  ["localhost:30100", PASTED],
  [`Join us: <${PASTED}>.`, ""],
  [`${PASTED} is good for ten minutes`, ""],
  [` "${PASTED}"\n`, "an older code"],
  [INVITED.url, ` ${INVITED.code} `],
])("%j and %j are read as one invitation", (address, code) =>
  expect(readInvitation(address, code)).toEqual(INVITED),
);

test("an address alone lacks a code", () =>
  expect(() => readInvitation(INVITED.url, " ")).toThrow("no-code"));
