/** What a game brings to the hoard maker. */

import type { Data } from "../base/module";
import type { Bounds } from "../core";
import type { Entered } from "../foundry/forms";

export interface Treasure {
  levels: Bounds;
  /** Empty in a game that has none. */
  forms: { value: string; label: string }[];
  rarities: { value: number; label: string }[];
  /** The game's own fields, and their context. */
  template: string;
  context: object;
  /** The data of the items that carry these spells, given what was entered. */
  items(spells: Item[], form: Entered): Data[];
}
