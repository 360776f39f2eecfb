/** What users do in the learning half of the Dolmenwood panel. */
import { expect, type Locator, type Page } from "@playwright/test";
import { rig, type Table } from "../../practice-table/drive.ts";
import { about, button, dialog, openSheet } from "../play.ts";

export const ODO = "Odo Quillfeather";

export interface Seat {
  page: Page;
  sheet: Locator;
  panel: Locator;
}

/** Joins, and opens a character's Magic tab. */
export async function sit(table: Table, user: string, name = ODO): Promise<Seat> {
  const page = await table.join(user);
  if (table.real && user === "Gamemaster") await page.locator(".welcome-close-btn").click();
  const sheet = await openSheet(page, name);
  await sheet.locator('nav [data-tab="magic"]').click();
  return { page, sheet, panel: sheet.locator(".scriptorium-panel") };
}

/** Accepts the open dialog, and waits for it to close. */
export async function accept(page: Page): Promise<void> {
  await dialog(page).locator("[type=submit]").click();
  await dialog(page).waitFor({ state: "detached" });
}

/** Grants what the dialog suggests, which is all that the running project needs, or else some weeks. */
export async function grantDowntime({ page, panel }: Seat, weeks?: number): Promise<void> {
  await expect(panel.getByText("Running", { exact: true })).toBeVisible();
  await button(panel, "Grant downtime").click();
  if (weeks) {
    await dialog(page).getByRole("spinbutton").fill(String(weeks));
    await dialog(page).getByRole("combobox").selectOption("604800");
  }
  await accept(page);
}

/** Finishes the ready project, with this face of the d6 if it needs one. */
export async function finish({ page, panel }: Seat, face?: number): Promise<void> {
  if (face) await rig(page, [face], 6);
  await button(panel, /^Finish: /).click();
  if (face) await accept(page);
  await button(panel, /^Finish: /).waitFor({ state: "detached" });
}

export const gold = (page: Page) => about<number>(page, ODO, "actor.system.coins.gold");

export const knows = (page: Page, spell: string) =>
  about<boolean>(page, ODO, `actor.itemTypes.Spell.some(({ name }) => name === ${JSON.stringify(spell)})`);

/** The spells in each of Odo's books, as he reads them. */
export const shelf = (page: Page) =>
  about<string[][]>(
    page,
    ODO,
    "api.view(actor).books.map(({ pages }) => pages.map(({ spell }) => spell.name))",
  );
