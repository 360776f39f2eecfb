/** Importing a long list into an empty library. Each length is timed once, since the longer takes a while. */
import assert from "node:assert/strict";
import type { Browser } from "@playwright/test";
import { openTable } from "../../practice-table/drive.ts";
import { importText } from "../library/source-steps.ts";
import type { Figures } from "./statistics.ts";

const WATCH_PAUSES = `{
  globalThis.longestPause = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longestPause = Math.max(longestPause, duration);
  }).observe({ type: "longtask" });
}`;

async function timed(browser: Browser, rows: number) {
  const table = await openTable(browser, { world: "dolmenwood" });
  const page = await table.join("Gamemaster");
  const effect = "The caster's voice carries through stone, and whoever hears it must answer. ".repeat(4);
  const lines = Array.from({ length: rows }, (_, row) => `Spell ${row}\t${1 + (row % 6)}\tTouch\t${effect}`);
  await page.evaluate(WATCH_PAUSES);
  const start = performance.now();
  const { added } = await importText(page, ["Spell\tRank\tRange\tEffect", ...lines].join("\n"));
  const time = performance.now() - start;
  assert.equal(added, rows);
  const pause = await page.evaluate<number>("longestPause");
  await table.close();
  return { time, pause };
}

export async function measureImport(browser: Browser): Promise<Figures> {
  const [short, long] = [await timed(browser, 1000), await timed(browser, 10_000)];
  return {
    import_1000_ms: short.time,
    import_10000_ms: long.time,
    import_growth_10x: long.time / 10 / short.time,
    import_pause_ms: long.pause,
  };
}
