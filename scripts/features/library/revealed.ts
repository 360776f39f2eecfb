/**
 * What the GM has revealed to this world's players. The library's compendium is hidden from them, so another
 * keeps a copy of just what they see, with a document for each entry. It is never synced.
 */

import * as v from "valibot";
import { ifReadable } from "../../base/refused";
import { flagPath, versionedText } from "../../foundry/flags";
import { worldPack } from "../../foundry/packs";
import { revealedSetting } from "./settings";
import { Mirror } from "./store/mirror";

export const revealedEntry = v.object({
  id: v.string(),
  name: v.string(),
  img: v.string(),
  kind: v.picklist(["spell", "script", "book"]),
  ruleset: v.string(),
  level: v.optional(v.number()),
  form: v.optional(v.string()),
  rarity: v.optional(v.number()),
  school: v.optional(v.string()),
  variety: v.optional(v.string()),
  language: v.optional(v.string()),
  spells: v.array(v.object({ key: v.string(), name: v.string() })),
  html: v.string(),
  /** Whether it holds spells that no player can read. */
  veiled: v.optional(v.boolean()),
});

export type RevealedEntry = v.InferOutput<typeof revealedEntry>;

export const REVEALED_PACK = "scriptorium-revealed";
export const REVEALED = "revealed";

export const revealedText = versionedText(flagPath(REVEALED), 1, revealedEntry.entries);

/** The players' copies, once it has been opened. */
export const revealedCopies = new Mirror(REVEALED_PACK, REVEALED, (_, text) =>
  revealedText.parse(String(text)),
);

const settingText = versionedText(REVEALED, 1, { entries: v.array(revealedEntry) });

/** Release 0.1 kept every copy in one world setting. They stay there until a GM joins. Refuses damaged data. */
export function copiesInSetting(): RevealedEntry[] {
  return revealedSetting.get() ? settingText.parse(revealedSetting.get()).entries : [];
}

/** What this player may browse. */
export function revealed(): RevealedEntry[] {
  const earlier = ifReadable(copiesInSetting)?.filter(({ id }) => !revealedCopies.values.has(id)) ?? [];
  return [...revealedCopies.values.values(), ...earlier];
}

export function anyRevealed(): boolean {
  return Boolean(worldPack(REVEALED_PACK)?.index.size || ifReadable(copiesInSetting)?.length);
}
