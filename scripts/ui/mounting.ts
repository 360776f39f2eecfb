/** Putting panels where users see them: in a sheet, and behind its header button. */

import { reporting } from "../base/refused";
import { notify, say } from "../base/words";

import { setting } from "../foundry/settings";
import { addHeaderButton, onRenderSheet, type Sheets } from "../foundry/sheets";
import { joined } from "./joining";
import { keepOnScreen, type Placed } from "./on-screen";
import { Panel, type PanelContent } from "./panel";
import { ScriptoriumWindow } from "./window";

/** Where a panel goes in one kind of sheet. */
export interface Mount {
  /** The sheet's render hook. */
  hook: string;
  place(root: HTMLElement, panel: HTMLElement): void;
  /** Whether the system shows this document on a reduced sheet, which has no place for a panel. */
  isReduced?(document: Actor | Item): boolean;
}

export const ICON = "fa-solid fa-feather-pointed";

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

/** A document has one window of each `kind`, which is also the key of its title. */
export async function openPanel(
  document: Actor | Item,
  content: PanelContent,
  kind: "Panel.Title" | "Log.Title" = "Panel.Title",
): Promise<void> {
  const key = `${document.uuid}.${kind}`;
  const open = windows.get(key);
  if (open) return open.rendered ? open.bringToFront() : undefined;

  const title = () => say(kind, { name: document.name });
  const panel = new Panel({
    ...content,
    draw() {
      window.retitle(title());
      return content.draw();
    },
  });
  panel.element.dataset.holder = document.uuid;
  const window: ScriptoriumWindow = new ScriptoriumWindow({
    title: title(),
    icon: ICON,
    width: 560,
    content: panel.element,
    onClose: () => windows.delete(key),
  });
  windows.set(key, window);
  // Once to give the window its height, and again to be kept up to date now that it is on show.
  await panel.refresh();
  await window.render({ force: true });
  await panel.refresh();
}

/** Closes the windows of a deleted document, and of all that it held. */
export function closePanelsOf(deleted: { uuid: string }): void {
  for (const [key, window] of windows) {
    if (key.startsWith(`${deleted.uuid}.`)) void window.close();
  }
}

/** It gives nothing for a document that has no such panel. */
type Offer<Doc> = (document: Doc) => PanelContent | undefined;

const offers: { [Kind in keyof Sheets]: Offer<Sheets[Kind]>[] } = { Actor: [], Item: [] };

function mountPanel<Doc extends Actor | Item>(mount: Mount, content: Offer<Doc>): void {
  // A sheet keeps one panel through its renders, so the panel neither flickers nor loses a click.
  const panels = new WeakMap<object, Panel>();
  onRenderSheet<Doc>(mount.hook, (sheet, root) => {
    const wanted = content(sheet.document);
    if (!wanted) return panels.get(sheet)?.element.remove();
    const panel = panels.get(sheet) ?? new Panel(wanted);
    if (!panels.has(sheet)) keepOnScreen(sheet as unknown as Placed, panel.element);
    panels.set(sheet, panel);
    panel.element.dataset.holder = sheet.document.uuid;
    panel.element.classList.add("scriptorium-mounted");
    if (!root.contains(panel.element)) {
      mount.place(root, panel.element);
      if (panel.element.isConnected) panel.putBack();
    }
    if (root.contains(panel.element)) void panel.refresh();
    else if (!mount.isReduced?.(sheet.document)) void reporting(tellMisplaced);
  });
}

/** However many panels a document has, its sheet has one button, which opens them together. */
export function installPanel<Kind extends keyof Sheets>(
  kind: Kind,
  mount: Mount | undefined,
  content: Offer<Sheets[Kind]>,
): void {
  if (mount) mountPanel(mount, content);
  const all: Offer<Sheets[Kind]>[] = offers[kind];
  if (all.push(content) > 1) return;

  const contents = (document: Sheets[Kind]) =>
    all.flatMap((offer) => {
      const part = offer(document);
      // An item that has just become a book can no longer become a spell, nor the other way round.
      return part ? { ...part, draw: async () => (offer(document) ? part.draw() : "") } : [];
    });
  addHeaderButton(kind, {
    label: "SCRIPTORIUM.Name",
    icon: ICON,
    shown: (document) => contents(document).length > 0,
    click: (document) => reporting(() => openPanel(document, joined(contents(document)))),
  });
}
