/** The places where a GM keeps spells: compendia of items, and folders in the sidebar. */

import { say } from "../../base/words";
import { packContents } from "../../foundry/packs";

export interface Shelf {
  /** A compendium's id, or a folder's. */
  id: string;
  label: string;
}

export function shelves(): Shelf[] {
  const packs = game.packs.filter((pack) => pack.documentName === "Item");
  const folders = game.folders.filter((folder) => folder.type === "Item");
  return [
    ...folders.map(({ id, name }) => ({ id, label: say("Shelf.Folder", { name }) })),
    ...packs.map(({ collection, title }) => ({
      id: collection,
      label: say("Shelf.Compendium", { name: title }),
    })),
  ];
}

/** The ids of every shelf that an item is on. A folder includes its subfolders. */
export function shelvesOf(item: Item): string[] {
  if (item.parent) return [];
  if (item.pack) return [item.pack];
  return item.folder ? [item.folder, ...item.folder.ancestors].map((folder) => folder.id ?? "") : [];
}

export async function shelfItems(id: string): Promise<Item[]> {
  const packed = await packContents(id);
  if (!packed) return game.items.filter((item) => shelvesOf(item).includes(id));
  return packed.filter((document) => document instanceof Item);
}
