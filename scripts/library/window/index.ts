/** The Library window. */

import type { Game } from "../../games/game";
import { ScriptoriumWindow } from "../../ui/window";
import { say } from "../../words";
import { LIBRARY_ICON } from "../icon";
import { revealedChanges } from "../settings";
import { openLibrary } from "../store";
import { renderFrame } from "./browser";
import { LibraryView } from "./view";

let open: { window: ScriptoriumWindow; view: LibraryView } | undefined;

export async function openWindow(rules: Game | undefined): Promise<void> {
  if (game.user.isGM) await openLibrary();
  const content = await renderFrame(game.user.isGM);
  if (open) return void (await open.window.render({ force: true }));

  const view = new LibraryView(rules, content);
  const stopFollowing = revealedChanges.add(() => view.refreshSoon());
  const onClose = () => {
    stopFollowing();
    view.stop();
    open = undefined;
  };
  const title = say("Library.Window.Title");
  const window = new ScriptoriumWindow({
    title,
    icon: LIBRARY_ICON,
    width: 900,
    height: 680,
    content,
    onClose,
  });
  open = { window, view };
  await window.render({ force: true });
  view.start();
}
