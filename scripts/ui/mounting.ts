/** Putting panels where users see them: in a sheet, and behind its header button. */

import type { Mount } from "../adapters/adapter";
import { addHeaderButton, onRenderSheet, type Sheets } from "../foundry/sheets";
import { reporting } from "../refused";
import { setting } from "../settings";
import { notify, say } from "../words";
import { Panel, type PanelContent } from "./panel";
import { ScriptoriumWindow } from "./window";

const ICON = "fa-solid fa-feather-pointed";

const windows = new Map<string, ScriptoriumWindow>();

/** The version of the game system whose sheets the GM was last told have no place for a panel. */
export const misplacedIn = setting<string>("misplacedIn", "", undefined, false);

/** Sheets render again before a setting is saved. */
let told = false;

/** Only a GM is told, and a GM never has a limited sheet. */
async function tellMisplaced(): Promise<void> {
  const { title, version } = game.system;
  if (told || !game.user.isGM || misplacedIn.get() === version) return;
  told = true;
  notify("warn", say("Checkup.Misplaced", { system: title, version }), { permanent: true });
  await misplacedIn.set(version);
}

export async function openPanel(document: Actor | Item, content: PanelContent): Promise<void> {
  const { uuid, name } = document;
  const open = windows.get(uuid);
  if (open) return open.rendered ? open.bringToFront() : undefined;

  const panel = new Panel(content);
  const window = new ScriptoriumWindow({
    title: say("Panel.Title", { name }),
    icon: ICON,
    width: 560,
    content: panel.element,
    onClose: () => windows.delete(uuid),
  });
  windows.set(uuid, window);
  // Once to give the window its height, and again to be kept up to date now that it is on show.
  await panel.refresh();
  await window.render({ force: true });
  await panel.refresh();
}

/** Closes the windows of a deleted document, and of all that it held. */
export function closePanelsOf(deleted: { uuid: string }): void {
  for (const [uuid, window] of windows) {
    if (`${uuid}.`.startsWith(`${deleted.uuid}.`)) void window.close();
  }
}

/** `content` gives nothing for a document that has no panel. */
export function installPanel<Kind extends keyof Sheets>(
  kind: Kind,
  mount: Mount,
  content: (document: Sheets[Kind]) => PanelContent | undefined,
): void {
  // A sheet keeps one panel through its renders, so the panel neither flickers nor loses a click.
  const panels = new WeakMap<object, Panel>();
  onRenderSheet<Sheets[Kind]>(mount.hook, (sheet, root) => {
    const wanted = content(sheet.document);
    if (!wanted) return panels.get(sheet)?.element.remove();
    const panel = panels.get(sheet) ?? new Panel(wanted);
    panels.set(sheet, panel);
    if (!root.contains(panel.element)) mount.place(root, panel.element);
    if (root.contains(panel.element)) void panel.refresh();
    else if (!mount.isReduced?.(sheet.document)) void reporting(tellMisplaced);
  });

  addHeaderButton(kind, {
    label: "SCRIPTORIUM.Name",
    icon: ICON,
    shown: (document) => content(document) !== undefined,
    click: (document) =>
      reporting(() => {
        const wanted = content(document);
        return wanted && openPanel(document, wanted);
      }),
  });
}
