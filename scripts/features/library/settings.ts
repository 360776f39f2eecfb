/** The library's settings, which are registered before the rest of it has loaded. */

import { Listeners } from "../../base/listeners";
import { browserSetting, setting } from "../../foundry/settings";
import { lastRecipient } from "../picker/places";

export const trustSetting = setting<string>("libraryTrust", "", undefined, false);
export const revealedSetting = setting<string>("revealed", "", undefined, false);
export const syncSetting = setting<string>("librarySync", "", undefined, false);
export const picturesSetting = setting<string>("libraryPictures", "", undefined, false);
export const roomSetting = setting<string>("readingRoom", "", undefined, false);
export const pairingsSetting = browserSetting("libraryPairings");

export const trustChanges = new Listeners();
export const revealedChanges = new Listeners();
export const syncChanges = new Listeners();
export const pictureChanges = new Listeners();
export const roomChanges = new Listeners();

export function registerLibrarySettings(): void {
  trustSetting.register(() => trustChanges.tell());
  revealedSetting.register(() => revealedChanges.tell());
  syncSetting.register(() => syncChanges.tell());
  picturesSetting.register(() => pictureChanges.tell());
  roomSetting.register(() => roomChanges.tell());
  for (const own of [pairingsSetting, lastRecipient]) own.register(() => {});
}
