import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { groups, UNREACHED } from "./groups.ts";
import { rustKeys } from "./rust.ts";
import { Scripts } from "./scripts.ts";
import { filesIn, matches, UNKNOWN } from "./sources.ts";

function keysIn(strings: object): string[] {
  return Object.entries(strings).flatMap(([name, value]) =>
    typeof value === "string" ? name : keysIn(value).map((key) => `${name}.${key}`),
  );
}

const without = (keys: string[], others: string[]) =>
  [...new Set(keys)].filter((key) => !others.includes(key));

test("lang/en.json has every string that the module asks for, and no other", () => {
  const scripts = new Scripts();
  const members = groups(scripts);
  const templates = matches(filesIn("templates", ".hbs"), /SCRIPTORIUM\.([\w.-]+)/g);
  const asked = without([...scripts.keys(), ...templates, ...rustKeys()], UNREACHED);
  const used = asked.flatMap((key) => members[key]?.map((member) => key.replace(/\*(\.\*)?/, member)) ?? key);
  const written = keysIn(JSON.parse(readFileSync("lang/en.json", "utf8")).SCRIPTORIUM);

  const unlisted = used.filter((key) => key.includes(UNKNOWN));
  expect.soft(unlisted, "keys whose members groups.ts must list").toEqual([]);
  expect.soft(without(used, [...written, ...unlisted]), "missing from lang/en.json").toEqual([]);
  expect.soft(without(written, used), "unused in lang/en.json").toEqual([]);
});
