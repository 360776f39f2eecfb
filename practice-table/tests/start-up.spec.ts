import { downloads } from "./start-up-steps.ts";
import { expect, test } from "./table.ts";

for (const world of ["newera", "dolmenwood"]) {
  test(`a ${world} player loads that game's rules, and none of the GM's tools`, async ({ openTable }) => {
    const paths = [...(await downloads(await openTable({ world }))).keys()];
    expect(paths.filter((path) => path.startsWith("scripts/")).sort()).toEqual([
      expect.stringMatching(/^scripts\/chunk-/),
      ...[`scripts/${world}.wasm`, "scripts/main.js"].sort(),
    ]);
  });
}
