/** What users do under a game system that has no adapter of its own. */
import AxeBuilder from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";
import { button, dialog, openSheet } from "../play.ts";

export const ISOLDE = "Isolde Finch";
export const BARNABY = "Barnaby Quill";

export const notice = (page: Page, text: string): Locator => page.locator(".notification", { hasText: text });

export const panelOf = (page: Page, name: string): Locator =>
  page.locator(".scriptorium-window", { hasText: `Scriptorium: ${name}` }).locator(".scriptorium-panel");

/** Opens a document's panel from its sheet's header, and leaves the sheet closed. */
export async function openPanel(
  page: Page,
  name: string,
  tab: "Actors" | "Items" = "Actors",
): Promise<Locator> {
  const sheet = await openSheet(page, name, tab);
  await sheet.locator(".scriptorium-open").click();
  await panelOf(page, name).waitFor();
  await sheet.locator(".header-button.close").dispatchEvent("click");
  await sheet.waitFor({ state: "detached" });
  return panelOf(page, name);
}

export async function closePanel(panel: Locator): Promise<void> {
  await panel
    .page()
    .locator(".scriptorium-window", { has: panel.page().locator(".scriptorium-panel") })
    .last()
    .getByRole("button", { name: "Close" })
    .click();
  await panel.waitFor({ state: "detached" });
}

export async function openSetup(gm: Page): Promise<void> {
  await gm.getByRole("tab", { name: /Settings/ }).click();
  await button(gm, "Configure Settings").click();
  await button(gm.locator("#settings-config"), "Set up Scriptorium").click();
  await gm.locator("#settings-config").getByRole("button", { name: "Close" }).dispatchEvent("click");
}

export async function chooseTypes(gm: Page, ruleset: string, spell = "power"): Promise<void> {
  await dialog(gm).getByLabel("Rules").selectOption(ruleset);
  await dialog(gm).getByRole("group", { name: "Characters are" }).getByLabel("hero").check();
  await dialog(gm).getByRole("group", { name: "Spells are" }).getByLabel(spell).check();
  await dialog(gm).getByLabel("Scripts and books are").selectOption("thing");
}

export async function unfoldPaths(gm: Page): Promise<void> {
  for (const bearer of ["a character", "a spell", "gear"])
    await dialog(gm).getByText(`Paths on ${bearer}`).click();
}

export const pathField = (gm: Page, name: string): Locator =>
  dialog(gm).getByRole("combobox", { name, exact: true });

/** Types a path, and expects what the dialog says that it leads to. */
export async function givePath(gm: Page, name: string, path: string, shown: string | RegExp): Promise<void> {
  await pathField(gm, name).fill(path);
  await expect(pathField(gm, name)).toHaveAccessibleDescription(shown);
}

/** Types as a person does, who goes on without leaving the field. */
export function typeIn(panel: Locator, name: string, text: string): Promise<void> {
  return panel.getByLabel(name, { exact: true }).fill(text);
}

export async function expectAccessible(page: Page, selector: string): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).include(selector).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** The same, and then Enter. */
export async function enter(panel: Locator, name: string, text: string): Promise<void> {
  await typeIn(panel, name, text);
  await panel.getByLabel(name, { exact: true }).press("Enter");
}
