/** What the GM does at the desk, and a party to do it for. */
import AxeBuilder from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";
import type { Table } from "../../practice-table/drive.ts";
import type { World } from "../../practice-table/protocol.ts";
import { ACTORS } from "../../practice-table/worlds/dolmenwood.ts";
import { ODO } from "../dolmenwood/learning-steps.ts";
import { about, button, dialog, must } from "../play.ts";

export const HOUR = 3_600;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

export const [PELL, TAM, YSOLDE] = ["Pell Rushlight", "Tam Thistledown", "Ysolde Marl"];

export const desk = (page: Page): Locator => page.locator(".scriptorium-desk");

export const rows = (page: Page): Locator => desk(page).locator(".scriptorium-desk-row");

export const row = (page: Page, name: string): Locator => rows(page).filter({ has: button(page, name) });

export const names = (page: Page): Locator => rows(page).locator(".scriptorium-link");

export const requests = (page: Page): Locator =>
  desk(page).getByRole("list", { name: "Waiting for you" }).getByRole("listitem");

/** The lines of the open dialog's preview, one for each character. */
export const outlook = (page: Page): Locator => dialog(page).getByRole("listitem");

export const worldTime = (page: Page): Promise<number> => page.evaluate("game.time.worldTime");

export async function joinAsGm(table: Table): Promise<Page> {
  const page = await table.join("Gamemaster");
  const greets = table.real && (await page.evaluate("game.system.id")) === "dolmenwood";
  if (greets) await page.locator(".welcome-close-btn").click();
  return page;
}

export async function openDesk(page: Page): Promise<void> {
  await page.getByRole("tab", { name: "Actors", exact: true }).click();
  await button(page.locator("#actors"), "GM's desk").click();
  await button(desk(page), "Next day").waitFor();
}

/** Opens the dialog of a tool that gives time, and fills in how much. */
export async function offer(page: Page, tool: string, amount: number, unit: string): Promise<void> {
  await button(desk(page), tool).click();
  await dialog(page).getByRole("spinbutton").fill(String(amount));
  await dialog(page).getByRole("combobox").selectOption(unit);
}

/** Adds magicians like Odo to the Dolmenwood world. */
export const withMagicians =
  (names: string[], changes: object = {}) =>
  (world: World) => {
    const ids = world.actors.length;
    const copy = (name: string, at: number) => ({
      ...structuredClone(ACTORS.odo),
      _id: `magician${String(ids + at).padStart(8, "0")}`,
      name,
      ...changes,
    });
    world.actors.push(...names.map(copy));
  };

/** Hands over the Ferryman's Daybook, and begins two weeks' study of Heron's Patience. */
export async function beginStudy(page: Page, name: string): Promise<void> {
  const book = `game.items.getName("Ferryman's Daybook").toObject()`;
  await about(page, name, `void (await actor.createEmbeddedDocuments("Item", [${book}]))`);
  const spell = await about(page, name, `api.spellKey(game.items.getName("Heron's Patience"))`);
  await must(page, name, { type: "study", spell });
}

/** Odo studies and Tam rewrites, while Pell's proposal and Ysolde's lesson wait for the GM. */
export async function setToWork(gm: Page, player: Page): Promise<void> {
  await must(gm, YSOLDE, { type: "add-mentor", actor: await about(gm, "Mother Sedge", "actor.uuid") });
  for (const name of [ODO, PELL, TAM, YSOLDE]) await must(player, name, { type: "adopt" });
  await beginStudy(player, ODO);

  const draft = { name: "Toadstool Stair", description: "Toadstools sprout up any wall.", rank: 1 };
  await must(player, PELL, { type: "propose", draft });

  await about(player, TAM, "void (await fromUuidSync(api.view(actor).books[0].uuid).delete())");
  await must(player, TAM, { type: "buy-book" });
  const entries = await about(
    player,
    TAM,
    "api.view(actor).rewritable.filter(({ lost }) => lost).map(({ spell }) => ({ spell: spell.key }))",
  );
  await must(player, TAM, { type: "rewrite", entries });

  const spell = await about(player, YSOLDE, `api.spellKey(game.items.getName("Acorn Volley"))`);
  await must(player, YSOLDE, { type: "lesson", spell });
}

/** Runs axe over a part of the page, in both themes. */
export async function expectAccessible(page: Page, selector: string): Promise<void> {
  for (let themes = 0; themes < 2; themes++) {
    const { violations } = await new AxeBuilder({ page }).include(selector).setLegacyMode().analyze();
    expect.soft(violations.map(({ id, nodes }) => [id, nodes[0]?.html])).toEqual([]);
    await page.locator("#toolbar [aria-pressed]").dispatchEvent("click");
  }
}
