/** NewEra's words for a spell's rarity and kind, on any game system. */

import type { Wording } from "../../adapters/spell-fields";
import { say } from "../../base/words";

const RARITIES = [
  "crafted",
  "common",
  "uncommon",
  "rare",
  "legendary",
  "restricted",
  "classified",
  "mystery",
  "innate",
] as const;

export function rarities(): Wording[] {
  return RARITIES.map((word, rarity) => [rarity, say(`NewEra.Rarity.${word}`)]);
}

export function rarityWord(rarity: number): string | undefined {
  return rarities()[rarity]?.[1];
}

export const LEVELS = { min: 0, max: 255 };
