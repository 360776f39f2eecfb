/**
 * What the GM has revealed to this world's players. The library's compendium is hidden from them, so a world
 * setting keeps a copy of just what they see. It is never synced.
 */

import * as v from "valibot";
import { versionedText } from "../flags";
import { ifReadable } from "../refused";
import { revealedSetting } from "./settings";

export const revealedEntry = v.object({
  id: v.string(),
  name: v.string(),
  img: v.string(),
  kind: v.picklist(["spell", "script", "book"]),
  ruleset: v.string(),
  level: v.optional(v.number()),
  form: v.optional(v.string()),
  rarity: v.optional(v.number()),
  language: v.optional(v.string()),
  spells: v.array(v.object({ key: v.string(), name: v.string() })),
  html: v.string(),
});

export type RevealedEntry = v.InferOutput<typeof revealedEntry>;

const format = versionedText("revealed", 1, { entries: v.array(revealedEntry) });

let parsed = { text: "", entries: [] as RevealedEntry[] };

/** Refuses damaged or newer data, which is then never written over. */
export function revealed(): RevealedEntry[] {
  const text = revealedSetting.get();
  if (text !== parsed.text) parsed = { text, entries: text ? format.parse(text).entries : [] };
  return parsed.entries;
}

export function anyRevealed(): boolean {
  return Boolean(ifReadable(revealed)?.length);
}

export async function setRevealed(entries: RevealedEntry[]): Promise<void> {
  await revealedSetting.set(format.print({ entries }));
}
