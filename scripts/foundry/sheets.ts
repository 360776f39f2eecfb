import { MODULE } from "../base/module";
import { hooks } from "./hooks";
import { element } from "./versions";

export interface Sheets {
  Actor: Actor;
  Item: Item;
}

/** What V1 and V2 sheets have in common. */
export interface Sheet<Doc> {
  document: Doc;
  element: HTMLElement | JQuery;
}

/** Gives the whole window at every render; a V1 hook's own argument is only its content after the first. */
export function onRenderSheet<Doc>(
  hook: string,
  callback: (sheet: Sheet<Doc>, root: HTMLElement) => void,
): void {
  hooks.on(hook, (sheet: Sheet<Doc>) => callback(sheet, element(sheet.element)));
}

/** The same, once for each window, whose listeners outlast its renders. */
export function onOpenSheet<Doc>(
  names: string[],
  callback: (sheet: Sheet<Doc>, root: HTMLElement) => void,
): void {
  const seen = new WeakSet<HTMLElement>();
  for (const hook of names) {
    onRenderSheet<Doc>(hook, (sheet, root) => {
      if (seen.has(root)) return;
      seen.add(root);
      callback(sheet, root);
    });
  }
}

export interface OpenSheet {
  document: Actor | Item;
  render(force: boolean): unknown;
  close(options: object): Promise<unknown>;
}

/** The sheets of actors and items that are open. */
export function openSheets(): OpenSheet[] {
  const windows = [
    ...Object.values(ui.windows),
    ...foundry.applications.instances.values(),
  ] as unknown as OpenSheet[];
  return windows.filter((window) => {
    const { document } = window;
    return (document instanceof Actor || document instanceof Item) && document.sheet === (window as unknown);
  });
}

export interface HeaderButton<Doc> {
  label: string;
  icon: string;
  shown(document: Doc): boolean;
  click(document: Doc): void;
}

/** Adds a button to the header of every sheet of a kind, whoever made the sheet. */
export function addHeaderButton<Kind extends keyof Sheets>(
  kind: Kind,
  button: HeaderButton<Sheets[Kind]>,
): void {
  const { label, icon } = button;
  const add = (sheet: Sheet<Sheets[Kind]>, entries: object[], entry: (click: () => void) => object) => {
    // Some systems build helper windows on the sheet classes.
    if (sheet.document.sheet !== (sheet as unknown) || !button.shown(sheet.document)) return;
    entries.unshift(entry(() => button.click(sheet.document)));
  };
  hooks.on(`get${kind}SheetHeaderButtons`, (sheet: Sheet<Sheets[Kind]>, entries: object[]) =>
    add(sheet, entries, (onclick) => ({ label, icon, class: `${MODULE}-open`, onclick })),
  );
  hooks.on(`getHeaderControls${kind}SheetV2`, (sheet: Sheet<Sheets[Kind]>, entries: object[]) =>
    add(sheet, entries, (onClick) => ({ label, icon, action: `${MODULE}Open`, onClick })),
  );
}

/** Whether an open sheet offers that button. A V2 sheet may draw its controls only once their menu opens. */
export function hasHeaderButton(sheet: Sheet<unknown>): boolean {
  const action = `${MODULE}Open`;
  if (element(sheet.element).querySelector(`.${MODULE}-open, [data-action="${action}"]`)) return true;
  const controls = (
    sheet as { _headerControlButtons?(): Iterable<{ action: string }> }
  )._headerControlButtons?.();
  return [...(controls ?? [])].some((control) => control.action === action);
}
