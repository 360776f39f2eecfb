/** The world's holdings in memory, which follow the compendium that stores them. */

import { core, type Holding, type Rival } from "../../core";
import { flagPath, rawFlag } from "../../flags";
import { type JournalPack, packDocuments, watchWorldPack, worldPack } from "../../foundry/packs";
import { asRefusal, refusal, requireGM } from "../../refused";
import { Listeners } from "../listeners";

export const PACK = "scriptorium-library";
export const HOLDING = "holding";
const VERSION = 1;

/** An entry as this world holds it. It is replaced, never changed, so it can key a WeakMap. */
export interface Held {
  readonly id: string;
  readonly holding: Holding;
  /** Null once removed. It is inert, and may be invalid or newer: `core.checkEntry` says. */
  readonly content: unknown;
  readonly rivals: Rival[];
  /** The holding as it is stored. */
  readonly text: string;
}

/** What one document was found to hold. */
interface Reading {
  stored: unknown;
  held?: Held;
  problem?: string;
}

/** By the document's id. */
const readings = new Map<string, Reading>();
/** By the entry's id. */
const entries = new Map<string, Held>();
let source: JournalPack | undefined;
let watching = false;

export const changes = new Listeners();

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

function read(id: string, document: JournalEntry): Reading {
  const stored = rawFlag(document, HOLDING);
  try {
    return stored === undefined ? { stored } : { stored, held: parse(id, stored) };
  } catch (error) {
    return { stored, problem: asRefusal(error).about(document.name).message };
  }
}

/** Tells whether that changed anything. */
function note(id: string, document: JournalEntry | undefined): boolean {
  const before = readings.get(id);
  if (document && before && before.stored === rawFlag(document, HOLDING)) return false;
  const now = document && read(id, document);
  if (now) readings.set(id, now);
  else readings.delete(id);
  if (now?.held) entries.set(now.held.id, now.held);
  else if (before?.held) entries.delete(before.held.id);
  return before?.stored !== now?.stored;
}

/** Reads these documents again, and any that have come or gone. */
export async function refresh(ids: string[] = []): Promise<void> {
  const pack = worldPack(PACK);
  const gone = [...readings.keys()].filter((id) => pack !== source || !pack?.index.has(id));
  const come = [...(pack?.index.keys() ?? [])].filter((id) => !readings.has(id));
  const stale = [...new Set([...ids, ...gone, ...come])];
  if (pack) await packDocuments(pack, stale);
  if (pack !== worldPack(PACK)) return refresh(ids);
  source = pack;
  if (stale.filter((id) => note(id, pack?.get(id))).length > 0) changes.tell();
}

/** Foundry calls a hook for each document of a write, and one refresh serves them all. */
function watch(): void {
  let touched: string[] | undefined;
  watchWorldPack(PACK, (ids) => {
    if (!touched) {
      queueMicrotask(() => {
        refresh(touched).catch(console.error);
        touched = undefined;
      });
    }
    touched ??= [];
    touched.push(...ids);
  });
}

/** Loads the library, once. Reading never creates the compendium. */
export async function openLibrary(): Promise<void> {
  requireGM();
  if (!watching) watch();
  watching = true;
  await refresh();
}

/** Removed entries are among them. */
export function allHeld(): Held[] {
  return [...entries.values()];
}

export function held(id: string): Held | undefined {
  return entries.get(id);
}

/** The text of an entry's holding, whether or not it can be listed. */
export function storedText(id: string): string | undefined {
  const stored = readings.get(documentId(id))?.stored;
  return stored === undefined ? undefined : String(stored);
}

/** Why each holding that is damaged or newer cannot be read. They are left untouched. */
export function problems(): string[] {
  return [...readings.values()].flatMap(({ problem }) => problem ?? []);
}

/** Calls back after any change, from this tab, another tab or a pull. Returns the unsubscriber. */
export function onLibraryChange(callback: () => void): () => void {
  return changes.add(callback);
}
