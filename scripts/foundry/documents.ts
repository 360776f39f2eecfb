/** Writes that either happen or refuse. Foundry reports a write that a hook vetoed by returning nothing. */

import type { Data } from "../base/module";
import { ifReadable, refusal } from "../base/refused";
import { hasFlag } from "./flags";

export function written<T>(result: T | null | undefined, name: string): T {
  if (!result) throw refusal("vetoed", { name });
  return result;
}

interface Updatable {
  update(changes: Data, options?: Data): Promise<unknown>;
}

/** Returns nothing if the update was vetoed or changed nothing. */
export function update(
  document: Actor | Item | ChatMessage | Combatant | JournalEntry | User,
  changes: Data,
  options: Data = {},
): Promise<unknown> {
  return (document as unknown as Updatable).update(changes, options);
}

/** Creates an item on an actor or, with none, in the sidebar. An `_id` in the data is kept. */
export async function createItem(data: Data, parent: Actor | null): Promise<Item> {
  const item = await Item.implementation.create(data as unknown as Item.CreateData, { parent, keepId: true });
  return written(item, String(data.name));
}

type Batch = (list: unknown[], options: Data) => Promise<Item[]>;

/** Writes many items, of an actor or of the sidebar, in one request, and gives those that no hook vetoed. Ids in the data are kept. */
export function writeItems(
  parent: Actor | null,
  verb: "create" | "update" | "delete",
  list: (Data | string)[],
  options: Data = {},
): Promise<Item[]> {
  const items = Item.implementation as unknown as Record<`${typeof verb}Documents`, Batch>;
  return items[`${verb}Documents`](list, { ...options, parent, keepId: true });
}

/** An item's own data, without its place in any one collection. */
export function portableData(item: Item): Data {
  const { _id, folder: _folder, sort: _sort, ownership: _ownership, ...data } = item.toObject();
  return data;
}

/** The document with this UUID, if the text is a UUID and the document exists. */
export async function documentAt(uuid: string): Promise<unknown> {
  return fromUuid(uuid).catch(() => null);
}

/** Its name, which a compendium's index knows too. */
export function nameAt(uuid: string): string | undefined {
  return ifReadable(() => fromUuidSync(uuid, { strict: false }) as { name?: string } | null)?.name;
}

/** The item that was dropped. */
export async function droppedItem(data: Data): Promise<Item> {
  const item = await Item.implementation.fromDropData(data as never).catch(() => undefined);
  if (!item) throw refusal("missing-document");
  return item;
}

/** The id of the game system under which this data was exported, wherever its version of Foundry noted it. */
export function exportedFrom(data: Data): unknown {
  const paths = ["_stats.exportSource.systemId", "flags.exportSource.system", "_stats.systemId"];
  return paths.map((path) => foundry.utils.getProperty(data, path)).find(Boolean);
}

/** The id of the world that an imported document was exported from, if its file said so. */
export function exportedFromWorld(document: Actor): string | undefined {
  const paths = ["_stats.exportSource.worldId", "flags.exportSource.world"];
  return paths.map((path) => foundry.utils.getProperty(document, path)).find((id) => typeof id === "string");
}

/** Whether it lies in a locked compendium. */
export function isLocked({ pack }: Actor | Item): boolean {
  return Boolean(pack && game.packs.get(pack)?.locked);
}

/** The flag on a working copy of a library entry, which is in the sidebar only while it is being edited. */
export const DRAFT_FLAG = "draft";

export function sidebarItems(): Item[] {
  return game.items.filter((item) => !hasFlag(item, DRAFT_FLAG));
}

/** The items in the sidebar, and then those of the world's actors. */
export function worldItems(): Item[] {
  return [...sidebarItems(), ...game.actors.contents.flatMap((actor) => actor.items.contents)];
}
