/** The ways into the library. The library itself loads for a GM at start-up, and for a player on demand. */

import { coreLoaded, libraryReady } from "../core";
import { addItemDirectoryButton } from "../foundry/directories";
import { watchWorldPack } from "../foundry/packs";
import type { Game } from "../games/game";
import { onDemand } from "../on-demand";
import { reporting } from "../refused";
import { onEntryDrop } from "./dragging";
import { LIBRARY_ICON } from "./icon";
import { anyRevealed, REVEALED_PACK } from "./revealed";
import { registerLibrarySettings, revealedChanges } from "./settings";

type Library = typeof import("./loaded");

let loading: Promise<Library> | undefined;

function library(): Promise<Library> {
  loading ??= Promise.all([onDemand(), libraryReady()]).then(([deferred]) => {
    deferred.library.start();
    return deferred.library;
  });
  return loading;
}

/** `api.library`. */
export function libraryApi(rules: () => Game | undefined) {
  return Object.freeze({
    add: async (items: Item | Iterable<Item>) => (await library()).addItems(rules(), items),
    list: async () => (await library()).listEntries(),
    pair: async (url: string, code: string) => (await library()).pair(url, code),
    sync: async () => (await library()).syncNow(),
  });
}

/** `rules` gives nothing under a game system that Scriptorium does not run. */
export function installLibrary(rules: () => Game | undefined): void {
  registerLibrarySettings();
  // A player's button comes and goes with the first and the last revealed entry. Drawing the sidebar calls back too.
  let wasAny: boolean | undefined;
  revealedChanges.add(() => {
    if (game.user.isGM || wasAny === anyRevealed()) return;
    wasAny = anyRevealed();
    void ui.items?.render();
  });
  watchWorldPack(REVEALED_PACK, () => revealedChanges.tell());
  addItemDirectoryButton({
    label: "SCRIPTORIUM.Library.Window.Title",
    icon: LIBRARY_ICON,
    shown: () => game.user.isGM || anyRevealed(),
    click: () => void reporting(async () => (await library()).openWindow(rules())),
  });
  onEntryDrop((id, actor) => reporting(async () => (await library()).handOutEntry(rules(), id, actor)));
  Hooks.once("ready", async () => {
    // Start-up has already told of rules that could not be loaded.
    if (game.user.isGM && (await coreLoaded())) await reporting(library);
  });
}
