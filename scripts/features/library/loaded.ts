/** What loads with the library. Nothing else here is called until `start` has ended. */

import { coreReady } from "../../core/parts";
import { libraryPart } from "./core";
import { keepRevealedInStep } from "./revealing";
import { startSync } from "./sync";
import { watchTrust } from "./trust";

export { addItems, handOutEntry, listEntries } from "./items";
export { pair, syncNow } from "./sync";
export { openWindow } from "./window";

export async function start(): Promise<void> {
  await Promise.all([coreReady(), libraryPart.load()]);
  libraryPart.exports();
  if (!game.user.isGM) return;
  watchTrust();
  keepRevealedInStep();
  startSync();
}
