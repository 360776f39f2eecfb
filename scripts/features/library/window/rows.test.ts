import { expect, test } from "vitest";
import { bareRow, matching } from "./rows";

test("a search finds the same rows whatever was typed before it, names first", () => {
  const row = (name, text) => ({ ...bareRow(name, name, ""), text: `${name.toLowerCase()} ${text}` });
  const rows = [row("Moth", "a lantern echoes"), row("Lantern", "an echo"), row("Lance", "no more")];
  const found = (search, among = rows) => matching(among, { search, facets: [] }).map(({ name }) => name);
  for (const search of ["l", "la", "lan", "lant", "lant e", "lant ec", "lant", "lanc", ""])
    expect(found(search)).toEqual(found(search, [...rows]));
  expect(found("lant")).toEqual(["Lantern", "Moth"]);
});
