/** `TextKey` makes the compiler check the keys in `scripts/`. These tests cover what it cannot see. */
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { durationUnits, modifierSources, rustKeys } from "./rust.ts";
import { filesIn, matches, UNKNOWN } from "./sources.ts";

function keysIn(strings: object): string[] {
  return Object.entries(strings).flatMap(([name, value]) =>
    typeof value === "string" ? name : keysIn(value).map((key) => `${name}.${key}`),
  );
}

const written = keysIn(JSON.parse(readFileSync("lang/en.json", "utf8")).SCRIPTORIUM);
const scripts = filesIn("scripts", ".ts");

/** The keys that are given to Foundry or to Rust as plain text. */
const untyped = [
  ...matches([...filesIn("templates", ".hbs"), ...scripts], /SCRIPTORIUM\.([\w.-]*\w)["']/g),
  ...rustKeys(),
  ...modifierSources().map((source) => `Modifier.${source}`),
  ...durationUnits().flatMap((unit) => [`Duration.${unit}.one`, `Duration.${unit}.other`]),
];

test("lang/en.json has every string that a template or a card asks for", () => {
  expect(untyped.filter((key) => !key.includes(UNKNOWN) && !written.includes(key))).toEqual([]);
});

test("lang/en.json has no string that nothing asks for", () => {
  const source = [...scripts, ...filesIn("rules-core/src", ".rs")].map((file) => readFileSync(file, "utf8"));
  const words = new Set(source.flatMap((text) => text.match(/[\w-]+/g) ?? []));
  const typed = matches(scripts, /["`](?:SCRIPTORIUM\.)?([A-Z](?:[\w.-]|\$\{[^}]*\})*)["`]/g);
  // A part that is filled in must be a word that the code has somewhere.
  const patterns = [...untyped, ...typed.map((key) => key.replace(/\$\{[^}]*\}/g, UNKNOWN))].map(
    (key) => new RegExp(`^${key.replaceAll(".", "\\.").replaceAll(UNKNOWN, "(.+)")}$`),
  );
  // A fact's name may be two of them joined, as in `divineLevel` and `slots1`.
  const isWord = (word: string) =>
    words.has(word) || word.split(/(?=[A-Z\d])/).every((half) => words.has(half));
  const isKnown = (part: string) => part.split(".").every(isWord);
  const isUsed = (key: string) => patterns.some((pattern) => pattern.exec(key)?.slice(1).every(isKnown));
  expect(written.filter((key) => !isUsed(key))).toEqual([]);
});
