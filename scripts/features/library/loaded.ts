/** What loads with the library. Nothing else here is called until `start` has ended. */

import { coreReady } from "../../core/parts";
import { currentIntegration } from "../../engine/current";
import { libraryPart } from "./core";
import { installDrafts } from "./items/drafts";
import { keepRevealedInStep } from "./revealing";
import { keepOpenedInStep } from "./sources";
import { startSync } from "./sync";
import { watchTrust } from "./trust";

export { updateCopies } from "./copies/updating";
export { addItems, handOutEntry, importFile, listEntries } from "./items";
export { link } from "./room/links";
export { librarySources, librarySpell, librarySpellsIn } from "./sources";
export { invite, pair, syncNow } from "./sync";
export { openWindow } from "./window";

export async function start(): Promise<void> {
  await Promise.all([coreReady(), libraryPart.load()]);
  libraryPart.exports();
  if (!game.user.isGM) return;
  watchTrust();
  keepRevealedInStep();
  keepOpenedInStep();
  installDrafts(currentIntegration);
  startSync();
}
