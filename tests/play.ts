/** What a user does at any table, and what a test asks of it. */
import { expect, type Locator, type Page } from "@playwright/test";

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

/** Clicks a button once it has finished with its last click, until when it is deaf. */
export async function clickAgain(target: Locator, options?: Parameters<Locator["click"]>[0]): Promise<void> {
  await expect(target).not.toHaveAttribute("aria-busy");
  await target.click(options);
}

/** Evaluates an expression in which `actor` is the named actor and `api` is Scriptorium's. */
export function about<T = unknown>(page: Page, name: string, expression: string): Promise<T> {
  const actor = `game.actors.getName(${JSON.stringify(name)})`;
  return page.evaluate(
    `(async (actor, api) => ${expression})(${actor}, game.modules.get("scriptorium")?.api)`,
  );
}

type Answer = { ok: boolean; code?: string };

/** Gives a command through the API, and returns its answer. */
export function act(page: Page, name: string, command: object, options = {}): Promise<Answer> {
  return about(page, name, `api.act(actor, ${JSON.stringify(command)}, ${JSON.stringify(options)})`);
}

/** Gives a command that must be accepted. */
export async function must(page: Page, name: string, command: object): Promise<void> {
  expect(await act(page, name, command)).toMatchObject({ ok: true });
}

/** Whether an actor's data holds a claim whose writes are not all known to have landed. */
export function isClaimed({
  flags,
}: {
  flags?: { scriptorium?: { claims?: Record<string, string> } };
}): boolean {
  return Object.values(flags?.scriptorium?.claims ?? {}).some((claim) => JSON.parse(claim).writes);
}

/** Waits until the actor's last action has ended. */
export async function ended(page: Page, name: string): Promise<void> {
  await expect.poll(async () => isClaimed(await about(page, name, "({ flags: actor.flags })"))).toBe(false);
}

/** Closes the first steps, which a GM is shown in a world that has nothing of ours. */
export async function dismissWelcome(page: Page): Promise<void> {
  const window = page.getByRole("dialog", { name: "Getting started with Scriptorium" });
  await window.locator('[data-action="close"]').dispatchEvent("click");
  await window.waitFor({ state: "detached" });
}
