/**
 * The library's spells that the GM has opened to players, such as those listed for research. A player learns the
 * whole item with no GM online, so a compendium keeps a copy of each. It is never synced.
 */

import * as v from "valibot";
import { learnName, presentKey } from "../../engine/spells/aliases";
import type { OfferedSpell } from "../../engine/spells/sources";
import { OPEN_REFERENCE } from "../../engine/spells/sources";
import { flagPath, versionedText } from "../../foundry/flags";
import { Mirror } from "./store/mirror";

export const [OPENED_PACK, OPENED] = ["scriptorium-opened", "opened"];

export const openedText = versionedText(flagPath(OPENED), 1, {
  id: v.string(),
  key: v.string(),
  facts: v.looseObject({ level: v.number() }),
  /** Cleaned, and stamped with its key. */
  item: v.looseObject({ name: v.string() }),
});

const mirror = new Mirror(OPENED_PACK, OPENED, (_, text) => openedText.parse(String(text)));

export async function openedSpells(): Promise<OfferedSpell[]> {
  await mirror.open();
  return [...mirror.values.values()].map(({ id, key, facts, item }) => {
    learnName(item);
    const made = async () => new Item.implementation(structuredClone(item) as never);
    return { reference: OPEN_REFERENCE + id, key: presentKey(key), name: item.name, facts, item: made };
  });
}
