/** Dragging scripts and books onto tokens and between actors. */

import { requireOwner } from "./actions/situation";
import type { SystemAdapter } from "./adapters/adapter";
import { actorUnder } from "./foundry/actors";
import { createItem, droppedItem, portableData } from "./foundry/documents";
import { hooks } from "./foundry/hooks";
import { onRenderSheet } from "./foundry/sheets";
import type { Data } from "./module";
import { refusal, reporting } from "./refused";
import { notify, say } from "./words";

/** An item that another of the user's actors holds is moved. One from anywhere else is copied. */
export async function handOver(adapter: SystemAdapter, item: Item, actor: Actor): Promise<void> {
  requireOwner(actor);
  const holder = item.actor;
  if (holder?.uuid === actor.uuid) return;
  if (holder && adapter.isStored(item)) throw refusal("in-storage", { name: item.name });
  await createItem(portableData(item), actor);
  if (holder?.isOwner && !holder.pack) await adapter.remove(item);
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

  // A system's own inventory drag may carry nothing that the canvas understands.
  const listening = new WeakSet<HTMLElement>();
  onRenderSheet<Actor>(adapter.actorSheet.hook, (sheet, root) => {
    if (listening.has(root)) return;
    listening.add(root);
    root.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const row = (target as Element).closest?.<HTMLElement>("[data-item-id]");
      const item = sheet.document.items.get(row?.dataset.itemId ?? "");
      if (item && isOurs(item) && !dataTransfer?.getData("text/plain")) {
        dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
      }
    });
  });
}
