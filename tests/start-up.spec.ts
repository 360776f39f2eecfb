import { WREN } from "./newera/play.ts";
import { act } from "./play.ts";
import { downloads } from "./start-up-steps.ts";
import { expect, test } from "./table.ts";

for (const world of ["newera", "dolmenwood"]) {
  test(`a ${world} player loads that game's rules, and none of the GM's tools`, async ({ openTable }) => {
    const paths = [...(await downloads(await openTable({ world }))).keys()];
    const scripts = paths.filter((path) => path.startsWith("scripts/"));
    expect(scripts.map((path) => path.replace(/-[\w-]{8}\./, "-HASH.")).sort()).toEqual(
      [
        "scripts/start-up-HASH.js",
        "scripts/rolldown-runtime-HASH.js",
        `scripts/${world}-HASH.wasm`,
        "scripts/main.js",
      ].sort(),
    );
  });
}

test("a part that cannot be loaded later is reported, and the rest plays on", async ({ openTable }) => {
  const table = await openTable({ world: "newera" });
  const gm = await table.join("Gamemaster", (page) =>
    page.route("**/loaded-*.js", (route) => route.fulfill({ status: 404 })),
  );
  await expect(gm.locator("#notifications")).toContainText("could not load a part of itself");
  expect(await act(gm, WREN, { type: "pass-time", seconds: 60 })).toMatchObject({ ok: true });
});
