/** A window that opens from the sync bar, and follows the state of sync. */

import { Panel, type PanelContent } from "../../../ui/panel";
import { ScriptoriumWindow } from "../../../ui/window";
import { roomChanges } from "../settings";
import { onSyncStatus } from "../sync";

const open = new Map<string, ScriptoriumWindow>();

/** `content` is given the function that draws it again. With `everyMs`, it is also drawn that often. */
export async function openSideWindow(
  { title, icon, everyMs }: { title: string; icon: string; everyMs?: number },
  content: (redraw: () => Promise<void>) => PanelContent,
): Promise<void> {
  const shown = open.get(title);
  if (shown) return shown.rendered ? shown.bringToFront() : undefined;
  const redraw = () => panel.refresh();
  const panel: Panel = new Panel(content(redraw));
  panel.element.className = "scriptorium scriptorium-sharing";
  const soon = foundry.utils.debounce(() => void (open.has(title) && redraw()), 100);
  const timer = everyMs && setInterval(soon, everyMs);
  const stops = [
    onSyncStatus(soon),
    roomChanges.add(soon),
    () => clearInterval(timer),
    () => open.delete(title),
  ];
  const onClose = () => {
    for (const stop of stops) stop();
  };
  const window = new ScriptoriumWindow({ title, icon, width: 540, content: panel.element, onClose });
  open.set(title, window);
  await redraw();
  await window.render({ force: true });
}
