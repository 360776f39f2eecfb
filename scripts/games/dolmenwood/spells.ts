import type { DolmenwoodAdapter } from "../../adapters/adapter";
import type { Spell, Work } from "../../core";
import { spellKey } from "../../spells/keys";

/** What the rules know of a spell item. */
export function spellOf(adapter: DolmenwoodAdapter, item: Item): Spell {
  return { key: spellKey(adapter, item), name: item.name, rank: adapter.spellLevel(item) };
}

export function spellItems(adapter: DolmenwoodAdapter, actor: Actor): Item[] {
  return actor.items.filter((item) => adapter.isSpell(item));
}

export function spellsOf(work: Work): Spell[] {
  if (work.type === "study") return [work.spell];
  return (work.type === "rewrite" ? work.entries : [work.entry]).map((entry) => entry.spell);
}
