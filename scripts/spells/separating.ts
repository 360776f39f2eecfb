/** The two ways in which a spell comes to differ from its copies: being duplicated, and by the GM's word. */

import type { SystemAdapter } from "../adapters/adapter";
import { documentAt, update } from "../foundry/documents";
import { addItemMenuEntry } from "../foundry/menus";
import type { Data } from "../module";
import { reporting } from "../refused";
import { notify, say } from "../words";
import { requireSpell, separation } from "./keys";

/** Calls `renew` for an item that Duplicate is creating, and applies the update that it returns. */
export function onDuplicate(renew: (item: Item) => Data | undefined): void {
  Hooks.on("preCreateItem", (item) => {
    const source = item._stats?.duplicateSource;
    // The mark stays on later copies of a duplicate. Only Duplicate puts one beside its source.
    const collection = item.parent?.uuid ?? (item.pack ? `Compendium.${item.pack}` : "");
    if (!source || source.replace(/\.?Item\.[^.]+$/, "") !== collection) return;
    void reporting(() => item.updateSource(renew(item) ?? {}));
  });
}

export async function makeSeparate(adapter: SystemAdapter, spell: Item): Promise<void> {
  requireSpell(adapter, spell);
  await update(spell, separation(adapter));
  notify("info", say("Spell.Separated", { name: spell.name }));
}

export function installSeparating(adapter: SystemAdapter): void {
  onDuplicate((item) => (adapter.isSpell(item) ? separation(adapter) : undefined));
  addItemMenuEntry({
    label: "SCRIPTORIUM.Spell.Separate",
    icon: "fa-solid fa-code-branch",
    shown: (item) => game.user.isGM && adapter.isSpell(item),
    click: ({ uuid }) => reporting(async () => makeSeparate(adapter, (await documentAt(uuid)) as Item)),
  });
}
