/** Steps that the tests of scripts share. */
import type { Locator, Page } from "@playwright/test";
import { about, act, sidebarEntry } from "../play.ts";
import { expect, rig } from "../table.ts";

export const CHEST = "Travelling Chest";
export const WIDE = { viewport: { width: 1920, height: 1080 } };

/** Opens an actor's sheet at a tab, over the sidebar or clear of it. */
export async function sheetAt(page: Page, name: string, tab: string, side: "left" | "right" = "left") {
  const position = JSON.stringify({ left: side === "left" ? 0 : 800, top: 0 });
  const sheet = page.locator(`[id="${await about(page, name, `actor.sheet.render(true, ${position}).id`)}"]`);
  await showTab(sheet, tab);
  return sheet;
}

export function showTab(sheet: Locator, tab: string): Promise<void> {
  return sheet.locator(`nav.sheet-tabs a.item[data-tab="${tab}"]`).click();
}

export const notice = (page: Page, text: string): Locator => page.locator(".notification", { hasText: text });

export const token = (page: Page, name: string): Locator => page.locator(".token", { hasText: name });

export async function chooseFromMenu(page: Page, item: string, entry: string): Promise<void> {
  await (await sidebarEntry(page, "Items", item)).click({ button: "right" });
  await page.getByRole("menuitem", { name: entry }).click();
}

/** Waits until these are the names of an actor's plain items, in any order. */
export function expectGear(page: Page, name: string, names: string[]): Promise<void> {
  return expect
    .poll(() => about(page, name, "actor.itemTypes.Item.map(({ name }) => name).sort()"))
    .toEqual(names.toSorted());
}

/** Begins a trance with a 19. Any roll after it is a 19 too. */
export async function meditate(page: Page, name: string): Promise<void> {
  await rig(page, [19, 19, 19]);
  expect(await act(page, name, { type: "meditate", ability: "intelligence" })).toMatchObject({ ok: true });
}

/** Meditates, and tries to learn from the carried item with this name. */
export async function study(page: Page, name: string, item: string) {
  await meditate(page, name);
  const script = await about(page, name, `actor.items.getName(${JSON.stringify(item)}).uuid`);
  return act(page, name, { type: "learn", script });
}
