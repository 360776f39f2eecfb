/** What a player's browser pays at start-up, in the game where it pays more. */
import { gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";
import { openTable, type Table } from "../../practice-table/drive.ts";
import { downloads } from "../start-up-steps.ts";
import { type Figures, medians } from "./statistics.ts";

const WORLDS = ["newera", "dolmenwood"];

/** The hooks have passed by the time of this import, so they are called again, as Foundry would. */
const IMPORT = `(async () => {
  game.ready = false;
  const start = performance.now();
  await import("./modules/scriptorium/scripts/main.js?late");
  for (const hook of ["init", "setup"]) Hooks.callAll(hook);
  game.ready = true;
  Hooks.callAll("ready");
  await game.modules.get("scriptorium").api.ready;
  return performance.now() - start;
})()`;

/** In a new browser profile, once the table's own start-up is over. */
async function ready(table: Table): Promise<number> {
  const page = await table.join("Player", (page) =>
    page.route("**/scriptorium/scripts/main.js", (route) =>
      route.fulfill({ contentType: "text/javascript" }),
    ),
  );
  // While there is any route, every request takes a detour through this process.
  await Promise.all([page.unrouteAll(), page.context().unrouteAll()]);
  await page.waitForTimeout(1000);
  const time = await page.evaluate<number>(IMPORT);
  await page.context().close();
  return time;
}

export async function measureStartUp(browser: Browser): Promise<Figures> {
  const figures: Figures = {};
  const worst = { download_gzip_kb: 0, ready_ms: 0 };
  for (const world of WORLDS) {
    const table = await openTable(browser, { world });
    const files = [...(await downloads(table)).values()];
    const size = files.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
    const { time } = await medians(async () => ({ time: await ready(table) }));
    await table.close();
    Object.assign(figures, { [`download_${world}_kb`]: size, [`ready_${world}_ms`]: time });
    worst.download_gzip_kb = Math.max(worst.download_gzip_kb, size);
    worst.ready_ms = Math.max(worst.ready_ms, time);
  }
  return { ...worst, ...figures };
}
