/** The Library window. */

import { say } from "../../../base/words";
import type { Integration } from "../../../contracts/integration";
import { ScriptoriumWindow } from "../../../ui/window";
import { LIBRARY_ICON } from "../icon";
import { revealedCopies } from "../revealed";
import { revealedChanges } from "../settings";
import { openLibrary } from "../store";
import { renderFrame } from "./browser";
import { LibraryView } from "./view";

let open: { window: ScriptoriumWindow; view: LibraryView } | undefined;

export async function openWindow(integration: Integration | undefined, button?: string): Promise<void> {
  await show(integration);
  if (button) await open?.view.press(button);
}

async function show(integration: Integration | undefined): Promise<void> {
  await (game.user.isGM ? openLibrary() : revealedCopies.open());
  const content = await renderFrame(game.user.isGM);
  if (open) return void (await open.window.render({ force: true }));

  const view = new LibraryView(integration, content);
  const stops = [revealedChanges, revealedCopies.changes].map((changes) =>
    changes.add(() => view.refreshSoon()),
  );
  const onClose = () => {
    for (const stop of stops) stop();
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
