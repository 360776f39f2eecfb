import type { Spell, Work } from "../../core";
import { spellKey } from "../../engine/spells/keys";
import type { OfferedSpell } from "../../engine/spells/sources";
import type { DolmenwoodAdapter } from "./adapter";

/** What the rules know of a spell item. */
export function spellOf(adapter: DolmenwoodAdapter, item: Item): Spell {
  return { key: spellKey(adapter, item), name: item.name, rank: adapter.spellLevel(item) };
}

export function offeredSpell({ key, name, facts }: OfferedSpell): Spell {
  return { key, name, rank: facts.level };
}

export function spellItems(adapter: DolmenwoodAdapter, actor: Actor): Item[] {
  return actor.items.filter((item) => adapter.isSpell(item));
}

export function spellsOf(work: Work): Spell[] {
  if (work.type === "study") return [work.spell];
  return (work.type === "rewrite" ? work.entries : [work.entry]).map((entry) => entry.spell);
}
