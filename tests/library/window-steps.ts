/** What a user does in the Library window. */
import { expect, type Locator, type Page } from "@playwright/test";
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
  // Playwright scrolls to an element and then clicks it, by when the list may have handed it another row.
  await expect(async () => {
    await row(page, name).click();
    await preview(page).getByRole("heading", { name, exact: true, level: 2 }).waitFor({ timeout: 2_000 });
  }).toPass({ timeout: 20_000 });
}

/** The game system's sheet, on a working copy of an entry. */
export const draft = (page: Page): Locator =>
  page.locator(".sheet", { has: page.locator(".scriptorium-draft") });

const PATHS: Record<string, string> = { Name: "name", Image: "img", "Energy cost": "system.energyCost" };

/** Types into the working copy's sheet. A description and an image, which no field takes by typing, are set. */
export async function fillDraft(page: Page, fields: Record<string, string>): Promise<void> {
  const copy = "game.items.find(({ flags }) => flags.scriptorium?.draft)";
  await draft(page).waitFor();
  for (const [label, text] of Object.entries(fields)) {
    const path = PATHS[label] ?? `system.${label.toLowerCase()}`;
    if (label === "Description" || label === "Image")
      await page.evaluate(`${copy}.update(${JSON.stringify({ [path]: text })}).then(() => null)`);
    else {
      await draft(page).locator(`[name="${path}"]`).fill(text);
      await page.keyboard.press("Tab");
    }
    await expect.poll(() => page.evaluate(`String(${copy}._source.${path})`)).toBe(text);
  }
}

/** `reach` answers the question about another world's entry. */
export async function saveDraft(page: Page, reach?: "everywhere" | "only here"): Promise<void> {
  await button(draft(page), "Save to the library").click();
  if (reach) await answerReach(page, reach);
  await draft(page).waitFor({ state: "detached" });
}

/** Edits the entry in the preview. */
export async function edit(page: Page, fields: Record<string, string>, reach?: "everywhere" | "only here") {
  await button(preview(page), "Edit").click();
  await fillDraft(page, fields);
  await saveDraft(page, reach);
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
