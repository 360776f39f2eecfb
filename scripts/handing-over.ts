/** Dragging scripts and books onto tokens and between actors. */

import { requireOwner } from "./actions/situation";
import type { SystemAdapter } from "./adapters/adapter";
import { withUpdates } from "./flags";
import { actorUnder } from "./foundry/actors";
import { createItem, droppedItem, portableData } from "./foundry/documents";
import { hooks } from "./foundry/hooks";
import { isItemPile, itemPilesActive } from "./foundry/item-piles";
import { onOpenSheet } from "./foundry/sheets";
import type { Data } from "./module";
import { refusal, reporting } from "./refused";
import { notify, say } from "./words";

/** The actor of this world that holds an item. What a compendium's actor holds is there to be copied. */
function holderOf(item: Item): Actor | null {
  return item.pack ? null : item.actor;
}

/**
 * Whether a sheet must decide what becomes of an item that is dropped on it. The game system may have
 * ways to take from a pile, or from another user's actor, and we have none.
 */
export function isLeftToSheet(item: Item): boolean {
  const holder = holderOf(item);
  return holder !== null && (!holder.isOwner || isItemPile(holder));
}

/**
 * An item that another of the user's actors holds is moved. One that no actor holds is copied.
 * `placing` is the update that says where in the inventory it goes.
 */
export async function handOver(
  adapter: SystemAdapter,
  item: Item,
  actor: Actor,
  placing = adapter.stowed ?? {},
): Promise<void> {
  requireOwner(actor);
  if (item.actor?.uuid === actor.uuid) return;
  const holder = holderOf(item);
  if (holder) requireOwner(holder);
  if (item.actor && adapter.isStored(item)) throw refusal("in-storage", { name: item.name });
  if (adapter.hasInventory?.(actor) === false) {
    throw refusal("no-inventory", { name: actor.name, item: item.name });
  }
  const arrived = await createItem(withUpdates(portableData(item), placing), actor);
  if (holder) {
    await adapter.remove(item);
    if (holder.items.has(item.id ?? "")) {
      // Its removal was vetoed, and a move must not leave two.
      await adapter.remove(arrived);
      throw refusal("vetoed", { name: item.name });
    }
  }
  notify("info", say("HandedOver", { name: actor.name, item: item.name }));
}

export function installHandingOver(adapter: SystemAdapter, isOurs: (item: Item) => boolean): void {
  hooks.on("dropCanvasData", (_: unknown, data: Data & { x: number; y: number }) => {
    const actor = data.type === "Item" && !itemPilesActive() && actorUnder(data.x, data.y);
    if (!actor) return;
    // Telling whether it is ours can take a compendium's time, so other modules' handlers always run too.
    void droppedItem(data).then(
      (item) => (isOurs(item) ? reporting(() => handOver(adapter, item, actor)) : undefined),
      console.warn,
    );
  });

  hooks.on("dropActorSheetData", (actor: Actor, _: unknown, data: Data) => {
    const item: unknown =
      data.type === "Item" && data.uuid && fromUuidSync(String(data.uuid), { strict: false });
    if (!(item instanceof Item) || !item.actor || !isOurs(item) || isLeftToSheet(item)) return true;
    void reporting(() => handOver(adapter, item, actor));
    return false;
  });

  if (!adapter.actorSheet) return;
  // A system's own inventory drag may carry nothing that the canvas understands.
  onOpenSheet<Actor>([adapter.actorSheet.hook], (sheet, root) => {
    root.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const row = (target as Element).closest?.<HTMLElement>("[data-item-id]");
      const item = sheet.document.items.get(row?.dataset.itemId ?? "");
      if (item && isOurs(item) && !dataTransfer?.getData("text/plain")) {
        dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
      }
    });
  });
}
