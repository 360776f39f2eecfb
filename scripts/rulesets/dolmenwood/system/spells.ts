import { integer } from "../../../adapters/fields";
import type { DolmenwoodAdapter } from "../adapter";

export function spellLevel(spell: Item): number {
  return integer(spell, "system.rank", { min: 1, max: 6, empty: 1 });
}

export const spellItem: DolmenwoodAdapter["spellItem"] = (rank, description) => ({
  type: "Spell",
  img: "icons/svg/aura.svg",
  system: { rank, description },
});
