/** An evening's play on a laptop, with the user's clicks counted. */

import type { Page } from "@playwright/test";
import type { Table } from "../../practice-table/drive.ts";

export async function joinOnLaptop(table: Table, user: string): Promise<Page> {
  const page = await table.join(user, (page) => page.setViewportSize({ width: 1366, height: 768 }));
  if (table.real && user === "Gamemaster" && (await page.evaluate("game.system.id")) === "dolmenwood")
    await page.locator(".welcome-close-btn").dispatchEvent("click");
  await page.evaluate(`{
    globalThis.clicks = 0;
    addEventListener("pointerdown", () => clicks++, true);
    // Choosing from a list is two clicks, which a test makes without the pointer.
    addEventListener("change", ({ target }) => target.matches("select") && (clicks += 2), true);
  }`);
  return page;
}

export async function clicksOf(page: Page, loop: () => Promise<unknown>): Promise<number> {
  await page.evaluate("clicks = 0");
  await loop();
  return page.evaluate("clicks");
}

export const heightOf = async (part: { boundingBox(): Promise<{ height: number } | null> }) =>
  (await part.boundingBox())?.height;
