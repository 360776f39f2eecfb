import type { Locator, Page } from "@playwright/test";
import { about, openSheet } from "../play.ts";

export const WREN = "Wren Ashdown";
export const ODILE = "Odile Varga";

/** Opens a character's sheet at its Magic tab. */
export async function openMagic(page: Page, name: string): Promise<{ sheet: Locator; panel: Locator }> {
  const sheet = await openSheet(page, name);
  await sheet.locator('nav.sheet-tabs a.item[data-tab="magic"]').click();
  return { sheet, panel: sheet.locator(".scriptorium-panel") };
}

/** Puts a script of one of the world's spells in a character's pack, and returns its UUID. */
export function giveScript(page: Page, name: string, spell: string): Promise<string> {
  const data = `api.scriptData(game.items.getName(${JSON.stringify(spell)}))`;
  return about(page, name, `(await actor.createEmbeddedDocuments("Item", [${data}]))[0].uuid`);
}

export function knownSpells(page: Page, name: string): Promise<string[]> {
  return about(
    page,
    name,
    "[...actor.itemTypes.Spell, ...actor.itemTypes.Enchantment].map(({ name }) => name)",
  );
}
