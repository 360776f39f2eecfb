/** A spell's key answers "is it known?". Stamping it on the item makes renaming the spell safe. */

import * as v from "valibot";
import type { Data } from "../../base/module";
import { Refused, refusal } from "../../base/refused";
import type { SystemAdapter } from "../../contracts/adapter";
import { core, type SpellKey } from "../../core";
import { isLocked, update } from "../../foundry/documents";
import { hasFlag } from "../../foundry/flags";
import { aliasRevision, learnName, namingOf, presentKey } from "./aliases";
import { keyedFlag } from "./keyed-flags";

export const stamp = keyedFlag("key", 1, {
  key: v.string(),
  /** The name and level under which the GM said that it is still the spell that it was copied from. */
  confirmed: v.optional(v.string()),
});

const derivedKeys = new WeakMap<Item, { from: unknown[]; key: SpellKey }>();

export function spellKey(adapter: SystemAdapter, spell: Item): SpellKey {
  requireSpell(adapter, spell);
  learnName(spell);
  return stampedKey(spell) ?? derivedKey(adapter, spell);
}

/** The actor's own item for a spell that they know. */
export function knownSpell(adapter: SystemAdapter, actor: Actor, key: SpellKey): Item.Stored {
  const spell = actor.items.find((item) => adapter.isSpell(item) && spellKey(adapter, item) === key);
  if (!spell) throw refusal("missing-document");
  return spell as Item.Stored;
}

export function requireSpell(adapter: SystemAdapter, item: Item): void {
  if (!(item instanceof Item)) throw refusal("missing-document");
  if (!adapter.isSpell(item)) throw refusal("not-a-spell", { name: item.name });
}

/** A damaged stamp is passed over: the derived key is the same one unless the spell was renamed. */
function stampedKey(spell: Item): SpellKey | undefined {
  try {
    return stamp.read(spell)?.key;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (error.code === "damaged-data") return undefined;
    throw error.about(spell.name);
  }
}

function derivedKey(adapter: SystemAdapter, spell: Item): SpellKey {
  const official = adapter.officialId(spell);
  const level = adapter.typed.ignoresLevel ? 0 : adapter.spellLevel(spell);
  const from = [official, spell.name, level, aliasRevision()];
  const last = derivedKeys.get(spell);
  if (last?.from.every((part, index) => part === from[index])) return last.key;
  const key = official
    ? core.spellKey(adapter.ruleset, { official })
    : presentKey(core.namedKey(adapter.ruleset, namingOf(spell), level));
  derivedKeys.set(spell, { from, key });
  return key;
}

/** Stamps a spell that we are about to copy, where this user can write to it. */
export async function stampOriginal(adapter: SystemAdapter, spell: Item): Promise<void> {
  if (!spell.id || isLocked(spell) || !spell.isOwner || hasFlag(spell, stamp.name)) return;
  await update(spell, stamp.update({ key: spellKey(adapter, spell) }));
}

/** The update that makes a spell a different one from all its copies. */
export function separation(adapter: SystemAdapter): Data {
  return stamp.update({ key: core.spellKey(adapter.ruleset, { separate: foundry.utils.randomID() }) });
}

/** The id of the library's entry for the spell with this key. */
export const spellEntryId = (key: string) => core.derivedId(key, "entry");
