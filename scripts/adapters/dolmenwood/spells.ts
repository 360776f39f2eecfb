import type { DolmenwoodAdapter } from "../adapter";
import { integer } from "../fields";

/** Holy spells, glamours and runes are other types, and none of our business. */
export function isSpell({ type }: { type: string }): boolean {
  return type === "Spell";
}

/** The system's spells carry no id that survives a copy. */
export function officialId(): undefined {
  return undefined;
}

export function spellLevel(spell: Item): number {
  return integer(spell, "system.rank", { min: 1, max: 6, empty: 1 });
}

export const spellItem: DolmenwoodAdapter["spellItem"] = (rank, description) => ({
  type: "Spell",
  img: "icons/svg/aura.svg",
  system: { rank, description },
});

export const spellText: DolmenwoodAdapter["spellText"] = (spell) => {
  const text = (name: string) => String(foundry.utils.getProperty(spell, `system.${name}`) ?? "");
  return { range: text("range"), duration: text("duration"), description: text("description") };
};
