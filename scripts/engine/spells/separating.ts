/** The two ways in which a spell comes to differ from its copies: being duplicated, and by the GM's word. */

import type { Data } from "../../base/module";
import { reporting } from "../../base/refused";
import { notify, say } from "../../base/words";
import type { SystemAdapter } from "../../contracts/adapter";
import { documentAt, update } from "../../foundry/documents";
import { rawFlag } from "../../foundry/flags";
import { addItemMenuEntry } from "../../foundry/menus";
import { requireSpell, separation, stamp } from "./keys";

/** Foundry's mark stays on later copies of a duplicate, but those no longer share the source's flag. */
function isFreshDuplicate(item: Item, flag: string): boolean {
  const uuid = item._stats?.duplicateSource;
  const source: unknown = uuid && fromUuidSync(uuid, { strict: false });
  if (!(source instanceof Item) || source.parent?.uuid !== item.parent?.uuid) return false;
  return (source.pack ?? "") === (item.pack ?? "") && rawFlag(source, flag) === rawFlag(item, flag);
}

/** Calls `renew` for an item that Duplicate is creating, and applies the update to `flag` that it returns. */
export function onDuplicate(flag: string, renew: (item: Item) => Data | undefined): void {
  Hooks.on("preCreateItem", (item) => {
    if (isFreshDuplicate(item, flag)) void reporting(() => item.updateSource(renew(item) ?? {}));
  });
}

async function makeSeparate(adapter: SystemAdapter, spell: Item): Promise<void> {
  requireSpell(adapter, spell);
  await update(spell, separation(adapter));
  notify("info", say("Spell.Separated", { name: spell.name }));
}

export function installSeparating(adapter: SystemAdapter): void {
  onDuplicate(stamp.name, (item) => (adapter.isSpell(item) ? separation(adapter) : undefined));
  addItemMenuEntry({
    label: "SCRIPTORIUM.Spell.Separate",
    icon: "fa-solid fa-code-branch",
    shown: (item) => game.user.isGM && adapter.isSpell(item),
    click: ({ uuid }) => reporting(async () => makeSeparate(adapter, (await documentAt(uuid)) as Item)),
  });
}
