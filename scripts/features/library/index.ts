/** The ways into the library. The library itself loads for a GM at start-up, and for a player on demand. */

import { onDemand } from "../../base/on-demand";
import { reporting } from "../../base/refused";
import type { Integration } from "../../contracts/integration";
import { coreLoaded } from "../../core";
import { requireIntegration } from "../../engine/current";
import { ENTRY_REFERENCE, OPEN_REFERENCE, provideLibrarySpells } from "../../engine/spells/sources";
import { addItemDirectoryButton } from "../../foundry/directories";
import { watchWorldPack } from "../../foundry/packs";
import { onEntryDrop } from "./dragging";
import { LIBRARY_ICON } from "./icon";
import { openedSpells } from "./opened";
import { anyRevealed, REVEALED_PACK } from "./revealed";
import { registerLibrarySettings, revealedChanges } from "./settings";

import type { Role } from "./sync/server";

type Library = typeof import("./loaded");

let loading: Promise<Library> | undefined;

function library(): Promise<Library> {
  loading ??= onDemand(import("./loaded")).then(async (loaded) => {
    await loaded.start();
    return loaded;
  });
  return loading;
}

/** Opens the window, and then does what one of its buttons does. */
export async function showLibrary(integration: Integration | undefined, button?: string): Promise<void> {
  await (await library()).openWindow(integration, button);
}

/** `api.library`. */
export function libraryApi(integration: () => Integration | undefined) {
  return Object.freeze({
    add: async (items: Item | Iterable<Item>) => (await library()).addItems(integration(), items),
    import: async (file: File, options?: { update?: boolean }) =>
      (await library()).importFile(integration(), file, options?.update === true),
    updateCopies: async () => (await library()).updateCopies(requireIntegration(integration())),
    list: async () => (await library()).listEntries(),
    pair: async (url: string, code?: string) => (await library()).pair(url, code),
    sync: async () => (await library()).syncNow(),
    invite: async (role?: Role) => (await (await library()).invite(role)).code,
    link: async (actor?: Actor) => (await library()).link(actor),
  });
}

/** `integration` gives nothing under a game system that Scriptorium does not run. */
export function installLibrary(integration: () => Integration | undefined): void {
  registerLibrarySettings();
  provideLibrarySpells({
    sources: async () => (await library()).librarySources(),
    spellsIn: async (id) => (await library()).librarySpellsIn(id),
    opened: openedSpells,
    async spellAt(reference) {
      if (reference.startsWith(OPEN_REFERENCE))
        return (await openedSpells()).find((spell) => spell.reference === reference)?.item();
      return game.user.isGM
        ? (await library()).librarySpell(reference.slice(ENTRY_REFERENCE.length))
        : undefined;
    },
  });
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
    click: () => void reporting(() => showLibrary(integration())),
  });
  onEntryDrop((id, actor) => reporting(async () => (await library()).handOutEntry(integration(), id, actor)));
  Hooks.once("ready", async () => {
    // Start-up has already told of rules that could not be loaded.
    if (game.user.isGM && (await coreLoaded())) await reporting(library);
  });
}
