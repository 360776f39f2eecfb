/** The module's figures, from Chromium. */
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { chromium } from "@playwright/test";
import { build, type Plugin } from "esbuild";
import { launchOptions, MODULE_DIR, openTable, rig } from "../../practice-table/drive.ts";
import { act } from "../play.ts";
import { measureImport } from "./importing.ts";
import { measureStartUp } from "./start-up.ts";
import { type Figures, medians } from "./statistics.ts";
import { measureWaiting } from "./waiting.ts";

/** Importing a WASM file gives the address that it has in the built module. */
const builtWasm: Plugin = {
  name: "built-wasm",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.wasm$/ }, ({ path }) => {
      const isIt = (file: string) => file.startsWith(basename(path, ".wasm")) && file.endsWith(".wasm");
      return { contents: `./${readdirSync(`${MODULE_DIR}/scripts`).find(isIt)}`, loader: "text" };
    }),
};

export async function measureModule(): Promise<Figures> {
  const browser = await chromium.launch(launchOptions);
  const waiting = await measureWaiting(browser);
  const startUp = await measureStartUp(browser);
  const table = await openTable(browser, { world: "newera" });
  const page = await table.join("Player");

  // Beside the module's own script, so that it finds the same WASM.
  const address = "./modules/scriptorium/scripts/bench.js";
  const entryPoints = ["tests/bench/page.ts"];
  const { outputFiles } = await build({
    ...{ entryPoints, bundle: true, format: "esm", write: false, outfile: "bench.js" },
    plugins: [builtWasm],
  });
  const script = outputFiles?.find(({ path }) => path.endsWith("bench.js"));
  await page.route("**/bench.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: script?.text }),
  );
  const inPage = (call: string) =>
    page.evaluate<number>(`import("${address}").then((bench) => bench.${call})`);

  await rig(page, [14]);
  await act(page, "Wren Ashdown", { type: "meditate", ability: "intelligence" });
  await inPage("stock(30, 1)");
  const action = await medians(async () => ({ action_us: 1000 * (await inPage("action()")) }));
  await inPage("stock(30, 30)");
  const plan = await medians(async () => ({ plan_ms: await inPage("plan()") }));
  await inPage("stock(300, 50)");
  const view = await medians(async () => ({ view_ms: await inPage("view()") }));
  const search = await medians(async () => ({ search_ms: await inPage("search()") }));
  await table.close();
  const importing = await measureImport(browser);
  await browser.close();
  return { ...waiting, ...startUp, ...action, ...plan, ...view, ...search, ...importing };
}
