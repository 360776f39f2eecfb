import type { Spell, Work } from "../../core";
import { spellKey } from "../../engine/spells/keys";
import type { DolmenwoodAdapter } from "./adapter";

/** What the rules know of a spell item. */
export function spellOf(adapter: DolmenwoodAdapter, item: Item): Spell {
  return { key: spellKey(adapter, item), name: item.name, rank: adapter.spellLevel(item) };
}

/** Each spell once, by rank and then by name, with the UUID of its first item. */
export function catalogue(adapter: DolmenwoodAdapter, items: Item[]): { spell: Spell; uuid: string }[] {
  return items
    .filter((item) => !adapter.typed.lacksLevel(item))
    .map((item) => ({ spell: spellOf(adapter, item), uuid: item.uuid }))
    .filter(({ spell }, at, all) => all.findIndex((other) => other.spell.key === spell.key) === at)
    .sort(({ spell: a }, { spell: b }) => a.rank - b.rank || a.name.localeCompare(b.name));
}

export function spellItems(adapter: DolmenwoodAdapter, actor: Actor): Item[] {
  return actor.items.filter((item) => adapter.isSpell(item));
}

export function spellsOf(work: Work): Spell[] {
  if (work.type === "study") return [work.spell];
  return (work.type === "rewrite" ? work.entries : [work.entry]).map((entry) => entry.spell);
}
