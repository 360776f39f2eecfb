/** Keeps this world's library in step with a server's, while a paired GM is online. */

import { requireGM } from "../../refused";
import { onLibraryChange } from "../store";
import { edits } from "../store/writing";
import { currentPairing, linkOf, requirePairing } from "./credentials";
import { wake } from "./loop";
import { report, reports } from "./report";
import { round } from "./round";
import { type DatedRevision, fetchHistory } from "./server";
import { joinTabs, lead } from "./tabs";
import { waiting } from "./waiting";

export { openPairing } from "./dialog";
export { pair, unpair } from "./pairing";

export interface SyncStatus {
  paired?: { url: string; library: string; reader: boolean };
  /** In milliseconds since 1970. */
  lastSync?: number;
  /** How many changes have yet to go up, besides the refused. */
  waiting: number;
  error?: string;
  /** The entries that could not be sent or taken in. The rest go on without them. */
  refused: { id: string; message: string }[];
}

export function syncStatus(): SyncStatus {
  const pairing = currentPairing();
  if (!pairing) return { waiting: 0, refused: [] };
  const { place, lastSync, error } = report();
  const { changes = [], stuck = [] } = place ? waiting(linkOf(pairing, place.epoch)) : {};
  return {
    paired: { url: pairing.url, library: pairing.library.name, reader: pairing.role === "reader" },
    lastSync,
    waiting: changes.length,
    error: error?.message,
    refused: stuck,
  };
}

/** Calls back whenever the status may have changed. Returns the unsubscriber. */
export function onSyncStatus(callback: () => void): () => void {
  const stops = [reports.add(callback), onLibraryChange(callback)];
  return () => {
    for (const stop of stops) stop();
  };
}

/** Ends once all has been pulled and pushed, or refuses with the reason why not. */
export async function syncNow(): Promise<void> {
  requireGM();
  const done = round();
  lead();
  await done;
  // The loop may have stopped at a token that the server has since learned again.
  wake();
}

/** An entry's revisions, newest first. `before` is the position of the last one of the previous page. */
export async function history(
  id: string,
  before?: number,
): Promise<{ revisions: DatedRevision[]; more: boolean }> {
  requireGM();
  return fetchHistory(requirePairing(), id, before);
}

export function startSync(): void {
  edits.add(lead);
  onLibraryChange(wake);
  addEventListener("online", wake);
  joinTabs();
}
