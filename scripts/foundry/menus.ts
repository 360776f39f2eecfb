import { hooks } from "./hooks";
import { element, since } from "./versions";

/** What the sidebar and a compendium's index both know of an item. */
export interface Listed {
  uuid: string;
  type: string;
}

export interface MenuEntry {
  label: string;
  icon: string;
  shown(item: Listed): boolean;
  click(item: Listed): void;
}

interface Directory {
  collection?: { index?: Map<string, Listed> };
}

type Row = HTMLElement | JQuery;

const ours: MenuEntry[] = [];

/** Foundry asks for a menu's entries once, so those that come later are added to the lists that it kept. */
const menus = new Map<Directory, object[]>();

export function installItemMenus(): void {
  const names = since(13)
    ? ["getItemContextOptions"]
    : ["getItemDirectoryEntryContext", "getCompendiumEntryContext"];
  for (const name of names) {
    hooks.on(name, (directory: Directory, entries: object[]) => {
      menus.set(directory, entries);
      entries.push(...ours.map((entry) => nativeEntry(directory, entry)));
    });
  }
}

/** Adds an entry to the context menu of items, in the sidebar and in compendia. */
export function addItemMenuEntry(entry: MenuEntry): void {
  ours.push(entry);
  for (const [directory, entries] of menus) entries.push(nativeEntry(directory, entry));
}

function nativeEntry(directory: Directory, { label, icon, shown, click }: MenuEntry): object {
  const visible = (row: Row) => [listed(directory, element(row))].some((item) => item && shown(item));
  const callback = (row: Row) => {
    const item = listed(directory, element(row));
    if (item) click(item);
  };
  const fields = since(14)
    ? { label, visible, onClick: (_: Event, row: Row) => callback(row) }
    : { name: label, condition: visible, callback };
  return { ...fields, icon: `<i class="${icon}"></i>` };
}

function listed(directory: Directory, row: HTMLElement): Listed | undefined {
  const id = row.dataset.entryId ?? row.dataset.documentId ?? "";
  // Early builds of 12 pass the window's HTML in place of the application.
  const pack = row.closest<HTMLElement>("[data-pack]")?.dataset.pack;
  const index = directory.collection?.index ?? (pack ? game.packs.get(pack)?.index : undefined);
  return (index ?? game.items).get(id) as Listed | undefined;
}
