import { expect, test } from "vitest";
import { isUploaded } from "./uploads";

test("only a file in Foundry's user data counts as uploaded", () => {
  const addresses = [
    "worlds/a/b.png",
    "art/c.webp",
    "icons/svg/book.svg",
    "https://example.org/d.png",
    "{IMG}",
    "",
  ];
  expect(addresses.filter(isUploaded)).toEqual(["worlds/a/b.png", "art/c.webp"]);
});
