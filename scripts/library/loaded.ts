/** What loads with the library. Its WASM is ready before any of this is called. */

import { keepRevealedInStep } from "./revealing";
import { startSync } from "./sync";
import { watchTrust } from "./trust";

export { addItems, handOutEntry, listEntries } from "./items";
export { pair, syncNow } from "./sync";
export { openWindow } from "./window";

export function start(): void {
  if (!game.user.isGM) return;
  watchTrust();
  keepRevealedInStep();
  startSync();
}
