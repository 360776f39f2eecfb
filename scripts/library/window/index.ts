/** The Library window, and its button in the Items sidebar. */

import { coreReady } from "../../core";
import { addItemDirectoryButton } from "../../foundry/directories";
import type { Game } from "../../games/game";
import { reporting } from "../../refused";
import { ScriptoriumWindow } from "../../ui/window";
import { say } from "../../words";
import { anyRevealed, installRevealed } from "../revealed";
import { openLibrary } from "../store";
import { renderFrame } from "./browser";
import { LibraryView } from "./view";

const ICON = "fa-solid fa-book-open";

let open: { window: ScriptoriumWindow; view: LibraryView } | undefined;

/** `rules` gives nothing under a game system that Scriptorium does not run. */
export function installLibraryWindow(rules: () => Game | undefined): void {
  installRevealed(() => {
    open?.view.refreshSoon();
    if (!game.user.isGM) void ui.items?.render();
  });
  addItemDirectoryButton({
    label: "SCRIPTORIUM.Library.Window.Title",
    icon: ICON,
    shown: () => game.user.isGM || anyRevealed(),
    click: () => void reporting(() => openWindow(rules())),
  });
}

async function openWindow(rules: Game | undefined): Promise<void> {
  await coreReady();
  if (game.user.isGM) await openLibrary();
  const content = await renderFrame(game.user.isGM);
  if (open) return void (await open.window.render({ force: true }));

  const view = new LibraryView(rules, content);
  const onClose = () => {
    view.stop();
    open = undefined;
  };
  const title = say("Library.Window.Title");
  const window = new ScriptoriumWindow({ title, icon: ICON, width: 900, height: 680, content, onClose });
  open = { window, view };
  await window.render({ force: true });
  view.start();
}
