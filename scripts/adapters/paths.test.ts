import { expect, test } from "vitest";
import { isPath, tidyPath } from "./paths";

test.each(["system.level", "@level", "level", " actor.System.level ", 'system["level"]'])(
  "%s is the path system.level",
  (typed) => expect(tidyPath(typed)).toBe("system.level"),
);

test("a path leads into system or flags, and never to a prototype", () => {
  expect(["system.a.b", "flags.core.größe"].map(isPath)).toEqual([true, true]);
  expect(["name", "system", "system..a", "system.__proto__.a"].filter(isPath)).toEqual([]);
});
