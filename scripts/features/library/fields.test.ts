import { expect, test } from "vitest";
import { fieldAt, fieldsOf, labelOf, withField } from "./fields";

test("the fields of an entry are its leaves, and an array is one", () => {
  expect(fieldsOf({ a: { b: 1, c: [2, 3] } })).toEqual([
    { path: ["a", "b"], value: 1 },
    { path: ["a", "c"], value: [2, 3] },
  ]);
});

test("a key with a dot, or named __proto__, is only a key", () => {
  const path = ["__proto__", "a.b"];
  expect(fieldAt(withField({}, { path, value: 1 }), path)).toBe(1);
  expect(fieldAt({}, ["__proto__"])).toBeUndefined();
});

test("a field is labelled in words, under the name of the spell that has it", () => {
  const book = { spells: { key: { item: { name: "Slow Bell" } } } };
  expect(labelOf(["item", "system", "castTime"])).toBe("Cast time");
  expect(labelOf(["spells", "key", "item", "system", "range"], [null, book])).toBe("Slow Bell › Range");
});
