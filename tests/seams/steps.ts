/** What the tests of the seams between features share. */
import type { Page } from "@playwright/test";
import { GUEST } from "../../practice-table/worlds/common.ts";
import { about } from "../play.ts";

export const MEDITATE = { type: "meditate", ability: "intelligence" };

/** Lets the guest observe the first actor of a world. */
export function observed(world) {
  world.actors[0].ownership = { ...world.actors[0].ownership, [GUEST]: 2 };
}

export const setRollMode = (page: Page, mode: string) =>
  page.evaluate((mode) => void game.settings.set("core", "rollMode", `${mode}roll`), mode);

export const setSetting = (gm: Page, key: string, value: unknown) =>
  gm.evaluate(([key, value]) => game.settings.set("scriptorium", key, value).then(() => null), [key, value]);

export const advance = (gm: Page, seconds: number) =>
  gm.evaluate(`game.time.advance(${seconds}).then(() => null)`);

export const keyOf = (page: Page, spell: string) =>
  page.evaluate((name) => game.modules.get("scriptorium").api.spellKey(game.items.getName(name)), spell);

/** Copies an item from the sidebar to an actor, and gives the copy's UUID. */
export function give(page: Page, name: string, item: string): Promise<string> {
  const data = `game.items.getName(${JSON.stringify(item)}).toObject()`;
  return about(page, name, `(await actor.createEmbeddedDocuments("Item", [${data}]))[0].uuid`);
}

/** The text of each card that this user can read. */
export const readable = (page: Page) => page.locator("#chat-log .scriptorium-card").allInnerTexts();

/** Waits until a page has heard of all that has been written so far. */
export async function caughtUp(page: Page): Promise<void> {
  await page.evaluate(() => game.user.setFlag("world", "heard", Math.random()).then(() => null));
}
