/** Keeps this world's library in step with a server's, while a paired GM is online. */

import { requireGM } from "../../../base/refused";
import { pictureProblemChanges } from "../pictures/problems";
import { watchPages } from "../room/keeping";
import { syncChanges } from "../settings";
import { onLibraryChange } from "../store";
import { currentPlace } from "../store/header";
import { edits } from "../store/writing";
import { currentPairing, readCredentials, requirePairing } from "./credentials";
import { wake, wakeFully } from "./loop";
import { report, reports } from "./report";
import { round } from "./round";
import { type DatedRevision, fetchHistory } from "./server";
import { joinTabs, lead } from "./tabs";
import { waiting } from "./waiting";
import { amendWorldSync, replaceLink, worldSync } from "./world";

export { openPairing } from "./dialog";
export { invite } from "./owning";
export { pair, unpair } from "./pairing";

const NOBODY = { id: "", name: "" };

export interface Paired {
  url: string;
  library: string;
  reader: boolean;
  /** Whether it is this browser that syncs, and not another of the world's. */
  here: boolean;
}

export interface SyncStatus {
  paired?: Paired;
  /** When the server was found to have been restored from a backup. */
  restoredAt?: number;
  /** In milliseconds since 1970. */
  lastSync?: number;
  /** How many changes have yet to go up, besides the refused. */
  waiting: number;
  error?: string;
  /** The entries that could not be sent or taken in. The rest go on without them. */
  refused: { id: string; message: string }[];
}

/** The library that this world syncs with, from this browser or another. */
export function pairedWith(): Paired | undefined {
  const pairing = currentPairing();
  if (pairing)
    return { url: pairing.url, library: pairing.library.name, reader: pairing.role === "reader", here: true };
  const { links } = worldSync();
  const link = links.find(({ reader }) => !reader) ?? links[0];
  return link && { ...link, here: false };
}

export async function syncStatus(): Promise<SyncStatus> {
  const paired = pairedWith();
  if (!paired) return { waiting: 0, refused: [] };
  const place = report().place ?? (await currentPlace().catch(() => null));
  // Who the member is makes no difference to what is waiting.
  const link = place && { library: place.library, epoch: place.epoch, reader: paired.reader, member: NOBODY };
  const { changes = [], stuck = [] } = link ? waiting(link) : {};
  return {
    paired,
    restoredAt: worldSync().restoredAt,
    lastSync: paired.here ? readCredentials().lastSync : undefined,
    waiting: changes.length,
    error: report().error?.message,
    refused: stuck,
  };
}

export function dismissRestore(): Promise<void> {
  return amendWorldSync({ restoredAt: undefined });
}

/** Calls back whenever the status may have changed. Returns the unsubscriber. */
export function onSyncStatus(callback: () => void): () => void {
  const stops = [
    pictureProblemChanges.add(callback),
    reports.add(callback),
    syncChanges.add(callback),
    onLibraryChange(callback),
  ];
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
  wakeFully();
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
  const pairing = currentPairing();
  if (pairing && worldSync().links.every(({ member }) => member !== pairing.member.id))
    replaceLink(undefined, pairing).catch(console.error);
  edits.add(lead);
  onLibraryChange(wake);
  watchPages(wake);
  addEventListener("online", wake);
  joinTabs();
}
