/** What a user does in the Library window. */
import type { Locator, Page } from "@playwright/test";
import { button, dialog } from "../play.ts";

export const library = (page: Page): Locator => page.locator(".scriptorium-library");

export const preview = (page: Page): Locator => library(page).getByRole("region", { name: "Preview" });

export const syncBar = (page: Page): Locator => library(page).getByRole("region", { name: "Sync" });

export const rows = (page: Page): Locator => library(page).getByRole("listbox").getByRole("option");

export const row = (page: Page, name: string): Locator =>
  rows(page).filter({ has: page.getByText(name, { exact: true }) });

export const search = (page: Page): Locator => library(page).getByRole("searchbox");

export async function openWindow(page: Page): Promise<void> {
  await page.getByRole("tab", { name: "Items", exact: true }).click();
  await button(page, "Spell library").click();
  await library(page).waitFor();
}

/** Adds the world's items with these names, or all of them. */
export async function stock(page: Page, ...names: string[]): Promise<void> {
  const items =
    names.length > 0 ? `${JSON.stringify(names)}.map((name) => game.items.getName(name))` : "game.items";
  await page.evaluate(`game.modules.get("scriptorium").api.library.add(${items})`);
}

export async function select(page: Page, name: string): Promise<void> {
  await row(page, name).click();
  await preview(page).getByRole("heading", { name, exact: true, level: 2 }).waitFor();
}

/** Edits the entry in the preview. `reach` answers the question about another world's entry. */
export async function edit(page: Page, fields: Record<string, string>, reach?: "everywhere" | "only here") {
  await button(preview(page), "Edit").click();
  if (reach) await answerReach(page, reach);
  for (const [label, text] of Object.entries(fields)) await field(page, label).fill(text);
  await button(dialog(page), "Save").click();
  await dialog(page).waitFor({ state: "detached" });
}

export const field = (page: Page, name: string): Locator =>
  dialog(page)
    .locator("label", { has: page.getByText(name, { exact: true }) })
    .locator("input, textarea");

export async function answerReach(page: Page, reach: "everywhere" | "only here"): Promise<void> {
  await dialog(page).getByLabel(reach).check();
  await button(dialog(page), "Next").click();
}

/** All that this page can fetch of what has been revealed. */
export const revealedData = (page: Page): Promise<string> =>
  page.evaluate(
    `(async () => JSON.stringify((await game.packs.get("world.scriptorium-revealed")?.getDocuments()) ?? []))()`,
  );
