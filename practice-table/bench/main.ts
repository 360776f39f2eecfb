/** `cargo xtask bench`: measures each row, prints a table and writes target/bench.json. */
import { writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { launchOptions, openTable, rig } from "../drive.ts";
import { act } from "../tests/play.ts";

const RUNS = 5;

async function median(measure: () => Promise<number>): Promise<number> {
  await measure();
  const runs: number[] = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure());
  return runs.sort((a, b) => a - b)[Math.floor(RUNS / 2)] as number;
}

const browser = await chromium.launch(launchOptions);
const table = await openTable(browser, { world: "newera" });
const page = await table.join("Player");

// Beside the module's own script, so that it finds the same WASM.
const address = "./modules/scriptorium/scripts/bench.js";
const entryPoints = ["practice-table/bench/page.ts"];
const { outputFiles } = await build({ entryPoints, bundle: true, format: "esm", write: false });
await page.route("**/bench.js", (route) =>
  route.fulfill({ contentType: "text/javascript", body: outputFiles[0]?.text }),
);
const inPage = (call: string) => page.evaluate<number>(`import("${address}").then((bench) => bench.${call})`);

await rig(page, [14]);
await act(page, "Wren Ashdown", { type: "meditate", ability: "intelligence" });
await inPage("stock(30, 1)");
const action_us = 1000 * (await median(() => inPage("action()")));
await inPage("stock(300, 50)");
const view_ms = await median(() => inPage("view()"));
const search_ms = await median(() => inPage("search()"));
await table.close();
await browser.close();

const figures = { action_us, view_ms, search_ms };
const targets = { action_us: 500, view_ms: 8, search_ms: 8 };
console.table(
  Object.entries(figures).map(([key, value]) => {
    const target = targets[key as keyof typeof targets];
    return { key, value: Number(value.toPrecision(3)), target, met: value <= target };
  }),
);
await writeFile("target/bench.json", `${JSON.stringify(figures, null, 2)}\n`);
