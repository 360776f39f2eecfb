/** What a user does at any table, and what a test asks of it. */
import type { Locator, Page } from "@playwright/test";

/** A row of the sidebar, after opening its tab. */
export async function sidebarEntry(page: Page, tab: "Actors" | "Items", name: string): Promise<Locator> {
  await page.getByRole("tab", { name: tab, exact: true }).click();
  return page.locator(`#${tab.toLowerCase()}`).getByText(name, { exact: true });
}

/** Opens a document's sheet from the sidebar. */
export async function openSheet(
  page: Page,
  name: string,
  tab: "Actors" | "Items" = "Actors",
): Promise<Locator> {
  await (await sidebarEntry(page, tab, name)).click();
  return page.locator(".sheet.window-app, .sheet.application").filter({
    has: page.locator(".window-title", { hasText: name }),
  });
}

/** Scriptorium's open dialog. */
export const dialog = (page: Page): Locator => page.locator(".scriptorium-dialog");

export const cards = (page: Page): Locator => page.locator("#chat-log .scriptorium-card");

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole("button", { name, exact: true });

/** Evaluates an expression in which `actor` is the named actor and `api` is Scriptorium's. */
export function about<T = unknown>(page: Page, name: string, expression: string): Promise<T> {
  const actor = `game.actors.getName(${JSON.stringify(name)})`;
  return page.evaluate(
    `(async (actor, api) => ${expression})(${actor}, game.modules.get("scriptorium")?.api)`,
  );
}

/** Gives a command through the API, and returns its answer. */
export function act(page: Page, name: string, command: object): Promise<{ ok: boolean; code?: string }> {
  return about(page, name, `api.act(actor, ${JSON.stringify(command)})`);
}
