/** What a player's browser pays at start-up, in the game where it pays more. */
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";
import { openTable, type Table } from "../../practice-table/drive.ts";
import { accept, ODO } from "../dolmenwood/learning-steps.ts";
import { cards, dialog, must } from "../play.ts";
import { downloads } from "../start-up-steps.ts";
import { type Figures, medians } from "./statistics.ts";

/** Ordinary play in each sample world, with its dialogs: meditating, and memorising and casting. */
const PLAY = {
  async newera(page: Page) {
    await press(page, /^Meditate/);
    await accept(page);
  },
  async dolmenwood(page: Page) {
    await must(page, ODO, { type: "adopt" });
    await press(page, /^Memorise/);
    await dialog(page).locator("select").first().selectOption({ label: "Bark Ward" });
    await accept(page);
    await press(page, /^Cast Bark Ward/);
    await cards(page).getByText("Bark Ward", { exact: true }).waitFor();
  },
};

/** The panel need not be on the open tab. */
const press = (page: Page, name: RegExp) =>
  page
    .locator(".scriptorium-panel")
    .getByRole("button", { name, includeHidden: true })
    .dispatchEvent("click");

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
  for (const world of ["newera", "dolmenwood"] as const) {
    const table = await openTable(browser, { world });
    const files = [...(await downloads(table, PLAY[world])).values()];
    const size = files.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
    const { time } = await medians(async () => ({ time: await ready(table) }));
    await table.close();
    Object.assign(figures, { [`download_${world}_kb`]: size, [`ready_${world}_ms`]: time });
    worst.download_gzip_kb = Math.max(worst.download_gzip_kb, size);
    worst.ready_ms = Math.max(worst.ready_ms, time);
  }
  return { ...worst, ...figures };
}
