/** The GM's changes to a book. Each rewrites the whole flag, so they wait their turn. */

import { inTurn } from "../../../base/queue";
import { refusal } from "../../../base/refused";
import type { Book, SpellKey } from "../../../core";
import { copies, copyOf, type SpellCopy } from "../../../engine/spells/copies";
import { identify } from "../../../engine/spells/identifying";
import { stampOriginal } from "../../../engine/spells/keys";
import { isLocked, update, written } from "../../../foundry/documents";
import type { DolmenwoodAdapter } from "../adapter";
import { dolmenwoodCore } from "../core";
import { book } from "../flags";
import { house } from "../settings";
import { spellOf } from "../spells";

export function mayEdit(item: Item): boolean {
  return game.user.isGM && !isLocked(item);
}

/** `added` has the copies of any spells that `change` writes. */
export function amend(item: Item, change: (old: Book) => Book, added: Record<SpellKey, SpellCopy> = {}) {
  return inTurn(item, async () => {
    const old = book.read(item);
    if (!old) throw refusal("missing-document");
    const amended = change(old);
    if (JSON.stringify(amended) === JSON.stringify(old)) return;
    const all = Object.entries({ ...copies.read(item)?.spells, ...added });
    const spells = Object.fromEntries(
      all.filter(([key]) => amended.pages.some(({ spell }) => spell.key === key)),
    );
    written(await update(item, { ...book.update(amended), ...copies.update({ spells }) }), item.name);
  });
}

export async function addSpell(adapter: DolmenwoodAdapter, item: Item, original: Item): Promise<void> {
  if (!(await identify(adapter, original))) return;
  const spell = spellOf(adapter, original);
  const copy = { [spell.key]: copyOf(original, spell.key) };
  await amend(item, (old) => dolmenwoodCore.bookWith(item.name, old, spell, house()), copy);
  await stampOriginal(adapter, original);
}

export function removeSpell(item: Item, key: SpellKey): Promise<void> {
  return amend(item, (old) => ({ ...old, pages: old.pages.filter(({ spell }) => spell.key !== key) }));
}

export function setCiphered(item: Item, key: SpellKey, ciphered: boolean): Promise<void> {
  return amend(item, (old) => ({
    ...old,
    pages: old.pages.map((page) => (page.spell.key === key ? { ...page, ciphered } : page)),
  }));
}
