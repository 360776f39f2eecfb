/**
 * The full copies of the spells in a script or book, which outlive their originals. They have a flag
 * of their own, so that drawing a panel never parses a description.
 */

import * as v from "valibot";
import type { Data } from "../../base/module";
import { refusal } from "../../base/refused";
import type { SystemAdapter } from "../../contracts/adapter";
import { COPIES_FLAG } from "../../contracts/adapter";
import type { SpellKey } from "../../core";
import { portableData } from "../../foundry/documents";
import { type Flagged, withUpdates } from "../../foundry/flags";
import { keyedFlag } from "./keyed-flags";
import { spellKey, stamp } from "./keys";

const itemData = v.looseObject({ name: v.string(), type: v.string() });

export const copies = keyedFlag(COPIES_FLAG, 1, { spells: v.record(v.string(), itemData) });

export type SpellCopy = v.InferOutput<typeof itemData>;

export function copyOf(spell: Item, key: SpellKey): SpellCopy {
  return withUpdates(portableData(spell), stamp.update({ key })) as SpellCopy;
}

/** The update that gives a holder copies of these spells, and of no others. */
export function copiesOf(adapter: SystemAdapter, spells: Item[]): Data {
  const keyed = spells.map((spell) => [spellKey(adapter, spell), spell] as const);
  return copies.update({
    spells: Object.fromEntries(keyed.map(([key, spell]) => [key, copyOf(spell, key)])),
  });
}

export function copyIn(holder: Flagged, key: SpellKey): Data {
  const copy = copies.read(holder)?.spells[key];
  if (!copy) throw refusal("missing-copy");
  return copy;
}
