/** The world's holdings in memory, which follow the compendium that stores them. */

import { refusal, requireGM } from "../../../base/refused";
import { core, type Holding, type HoldingDetails, type Rival } from "../../../core";
import { flagPath } from "../../../foundry/flags";
import { libraryCore } from "../core";
import { Mirror } from "./mirror";

export const PACK = "scriptorium-library";
export const HOLDING = "holding";
const VERSION = 1;

/** An entry as this world holds it. It is replaced, never changed, so it can key a WeakMap. */
export interface Held {
  readonly id: string;
  readonly holding: Holding;
  /** Null once removed. It is inert, and may be invalid or newer: `libraryCore.checkEntry` says. */
  readonly content: unknown;
  readonly rivals: Rival[];
  /** The holding as it is stored. */
  readonly text: string;
}

export function documentId(entry: string): string {
  return core.derivedId(entry, HOLDING);
}

/** Reads only as much as a list needs. The core checks the rest when the holding is amended. */
function parse(id: string, text: unknown): Held {
  const damaged = () => refusal("damaged-data", { detail: flagPath(HOLDING) });
  if (typeof text !== "string") throw damaged();
  let holding: Holding | null;
  try {
    holding = JSON.parse(text);
  } catch {
    throw damaged();
  }
  if (holding && holding.version > VERSION)
    throw refusal("newer-data", { version: holding.version, supported: VERSION });
  // A duplicate of a document has the wrong id, and must not pass for its original.
  if (holding?.version !== VERSION || documentId(String(holding.id)) !== id) throw damaged();
  const { content = null, rivals } = holding.own ?? holding.base?.edition ?? { rivals: [] };
  if (!Array.isArray(rivals) || !Array.isArray(holding.sources)) throw damaged();
  return { id: holding.id, holding, content, rivals, text };
}

const mirror = new Mirror(PACK, HOLDING, parse);

export const { changes } = mirror;

/** Reads these documents again, and any that have come or gone. */
export function refresh(ids?: string[]): Promise<void> {
  return mirror.refresh(ids);
}

/** Loads the library, once. Reading never creates the compendium. */
export async function openLibrary(): Promise<void> {
  requireGM();
  await mirror.open();
}

/** Removed entries are among them. */
export function allHeld(): Held[] {
  return [...mirror.values.values()];
}

export function held(id: string): Held | undefined {
  return mirror.values.get(id);
}

const detailed = new WeakMap<Held, HoldingDetails>();

/** Its conflicts, earlier versions and private fields, which the core works out. */
export function detailsOf(entry: Held): HoldingDetails {
  const details = detailed.get(entry) ?? libraryCore.holdingDetails(entry.text);
  detailed.set(entry, details);
  return details;
}

/** The text of an entry's holding, whether or not it can be listed. */
export function storedText(id: string): string | undefined {
  const stored = mirror.stored(documentId(id));
  return stored === undefined ? undefined : String(stored);
}

/** Why each holding that is damaged or newer cannot be read. They are left untouched. */
export function problems(): string[] {
  return mirror.problems();
}

/** Calls back after any change, from this tab, another tab or a pull. Returns the unsubscriber. */
export function onLibraryChange(callback: () => void): () => void {
  return changes.add(callback);
}
