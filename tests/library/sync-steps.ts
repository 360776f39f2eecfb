/** What the tests of sync do in a world, and ask of it. */

import type { Locator, Page } from "@playwright/test";
import { button, dialog } from "../play.ts";
import { expect, started } from "../table.ts";
import { edit } from "./window-steps.ts";

export const LIBRARY_API = `game.modules.get("scriptorium").api.library`;
export const PACK_ID = "world.scriptorium-library";
export const PACK = `game.packs.get("${PACK_ID}")`;
export const HEADER = "scriptoriumIndex";
export const PAIRINGS = "scriptorium.libraryPairings";

export const sync = (page: Page) => page.evaluate(`${LIBRARY_API}.sync()`);

/** Adds a new spell of each name. */
export async function add(page: Page, ...names: string[]): Promise<void> {
  const spell = `(name) => new Item.implementation({ name, type: "Spell", system: { level: 1 } })`;
  const { added } = await page.evaluate<{ added: number }>(
    `${LIBRARY_API}.add(${JSON.stringify(names)}.map(${spell}))`,
  );
  expect(added).toBe(names.length);
}

export async function listed(page: Page): Promise<string[]> {
  const entries = await page.evaluate<{ name: string }[]>(`${LIBRARY_API}.list()`);
  return entries.map(({ name }) => name).sort();
}

/** It outwaits the longest pause of a world that has lost its server. */
export async function expectEverywhere(pages: Page[], names: string[]): Promise<void> {
  for (const page of pages)
    await expect.poll(() => listed(page), { timeout: 35_000 }).toEqual(names.toSorted());
}

/** Opens the library's window if need be, and gives its part about sync. */
export async function syncBar(page: Page): Promise<Locator> {
  const bar = page.getByRole("region", { name: "Sync", exact: true });
  if (!(await bar.isVisible())) {
    await page.getByRole("tab", { name: "Items", exact: true }).click();
    await button(page.locator("#items"), "Spell library").click();
  }
  return bar;
}

/** Renames an entry that is this world's own, or any entry of a reader. */
export async function rename(page: Page, name: string, to: string): Promise<void> {
  await syncBar(page);
  await page.getByRole("listbox", { name: "Entries" }).getByText(name, { exact: true }).click();
  await edit(page, { Name: to });
  await expect.poll(() => listed(page)).toContain(to);
}

/** Fills in the pairing dialog, opening it if need be, and gives its message. */
export async function tryPairing(page: Page, address: string, code: string): Promise<Locator> {
  if (!(await dialog(page).isVisible())) await button(await syncBar(page), "Pair…").click();
  await dialog(page).getByLabel("Address").fill(address);
  await dialog(page).getByLabel("Code").fill(code);
  await button(dialog(page), "Pair").click();
  return dialog(page).getByRole("alert");
}

/** The same world in another tab of the same browser. */
export async function anotherTab(page: Page): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await started(tab);
  return tab;
}

/** Follows a page's calls to the server: the entries that it pushed, and how many long polls are open. */
export function traffic(page: Page) {
  const seen = { pushed: [] as string[], polls: new Set<unknown>() };
  page.on("request", (request) => {
    if (request.url().includes("wait=")) seen.polls.add(request);
    if (request.method() === "POST" && request.url().endsWith("/v1/changes")) {
      seen.pushed.push(...request.postDataJSON().changes.map(({ entry }: { entry: string }) => entry));
    }
  });
  page.on("requestfinished", (request) => seen.polls.delete(request));
  page.on("requestfailed", (request) => seen.polls.delete(request));
  return seen;
}

/** All of the world that its players' browsers can get. */
export const sharedData = (page: Page) => page.evaluate<string>("JSON.stringify(game.data)");

/** Replaces the stored holding of the entry with this name. `change` is a function's source. */
export function tamper(page: Page, name: string, change: string): Promise<unknown> {
  return page.evaluate(`(async () => {
    const stored = (await ${PACK}.getDocuments()).find(({ flags }) => flags.scriptorium.holding?.includes("${name}"));
    const holding = JSON.parse(stored.flags.scriptorium.holding);
    (${change})(holding);
    await stored.setFlag("scriptorium", "holding", JSON.stringify(holding));
  })()`);
}
