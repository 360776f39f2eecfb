import { expect, test } from "vitest";
import { list, modifier, money, whole, yesOrNo } from "./values";

test("a modifier is read however its sign is typed", () => {
  expect(["+2", " 2 ", "−1", "- 1", 3].map(modifier(9).parse)).toEqual([2, 2, -1, -1, 3]);
});

test("a whole number outside its range, or with a fraction, will not do", () => {
  expect(["0", "7", "1.5", "two", null].map(whole(1, 6).parse)).toEqual(Array(5).fill(undefined));
});

test("an amount that could mean two things is not read", () => {
  expect(["1,000", "1.000", "12.50"].map(money.parse)).toEqual([undefined, undefined, 12.5]);
});

test("a list is read from text, an array or a set", () => {
  for (const raw of ["Woldish; Sylvan,", ["Woldish", " Sylvan"], new Set(["Woldish", "Sylvan"])])
    expect(list.parse(raw)).toEqual(["Woldish", "Sylvan"]);
});

test("a tick is read from its usual words", () => {
  expect([" Yes", true, 0, "maybe"].map(yesOrNo.parse)).toEqual([true, true, false, undefined]);
});
