/** Dragging scripts and books onto tokens and between actors. */

import { requireOwner } from "./actions/situation";
import type { SystemAdapter } from "./adapters/adapter";
import { withUpdates } from "./flags";
import { actorUnder } from "./foundry/actors";
import { createItem, droppedItem, portableData } from "./foundry/documents";
import { hooks } from "./foundry/hooks";
import { onOpenSheet } from "./foundry/sheets";
import type { Data } from "./module";
import { refusal, reporting } from "./refused";
import { notify, say } from "./words";

/**
 * An item that another of the user's actors holds is moved. One from anywhere else is copied.
 * `placing` is the update that says where in the inventory it goes.
 */
export async function handOver(
  adapter: SystemAdapter,
  item: Item,
  actor: Actor,
  placing = adapter.stowed ?? {},
): Promise<void> {
  requireOwner(actor);
  const holder = item.actor;
  if (holder?.uuid === actor.uuid) return;
  if (holder && adapter.isStored(item)) throw refusal("in-storage", { name: item.name });
  const moving = holder?.isOwner && !holder.pack;
  if (moving && adapter.hasInventory?.(actor) === false) {
    throw refusal("no-inventory", { name: actor.name, item: item.name });
  }
  const arrived = await createItem(withUpdates(portableData(item), placing), actor);
  if (moving) {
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
    const actor = data.type === "Item" && actorUnder(data.x, data.y);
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
    if (!(item instanceof Item) || !item.actor || !isOurs(item)) return true;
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
