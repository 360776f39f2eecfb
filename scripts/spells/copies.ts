/**
 * The full copies of the spells in a script or book, which outlive their originals. They have a flag
 * of their own, so that drawing a panel never parses a description.
 */

import * as v from "valibot";
import type { SystemAdapter } from "../adapters/adapter";
import type { SpellKey } from "../core";
import { type Flagged, ownFlag, withUpdates } from "../flags";
import { portableData } from "../foundry/documents";
import type { Data } from "../module";
import { refusal } from "../refused";
import { spellKey, stamp } from "./keys";

const itemData = v.looseObject({ name: v.string(), type: v.string() });

export const copies = ownFlag("spells", 1, { spells: v.record(v.string(), itemData) }, "keys");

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
