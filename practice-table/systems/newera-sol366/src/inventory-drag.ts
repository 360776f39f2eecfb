/**
 * Dragging gear between slots and actors. As in the real system it uses keys of its own and no JSON, and
 * keeps the drop from Foundry, so `dropActorSheetData` never sees it.
 */

import { NewEraActor } from "./actor.ts";

export function bindInventoryDrag(html: JQuery, actor: NewEraActor): void {
  html.find(".newera-draggable-equipment").on("dragstart", ({ currentTarget, originalEvent }) => {
    const payload = {
      neweraItemTransfer: true,
      objectType: "equipment",
      itemId: currentTarget.dataset.itemId,
      fromZone: currentTarget.closest<HTMLElement>("[data-drop-zone]")?.dataset.dropZone,
      fromActor: actor.uuid,
    };
    for (const [key, value] of Object.entries(payload))
      originalEvent?.dataTransfer?.setData(key, String(value));
  });

  const zones = html.find(".newera-equipment-dropzone");
  zones.on("dragover", (event) => event.preventDefault());
  zones.on("drop", async (event) => {
    const transfer = event.originalEvent?.dataTransfer;
    const slot = event.currentTarget.dataset.dropZone;
    if (!slot || !transfer?.getData("neweraItemTransfer")) return;
    event.preventDefault();
    event.stopPropagation();
    await receive(actor, slot, transfer);
  });
}

async function receive(actor: NewEraActor, slot: string, transfer: DataTransfer): Promise<void> {
  const origin = fromUuidSync(transfer.getData("fromActor"));
  if (!(origin instanceof NewEraActor)) return;
  const item = origin.items.get(transfer.getData("itemId"));
  const from = transfer.getData("fromZone");
  if (!item || (origin === actor && from === slot)) return;

  if (item.system.stored) ui.notifications.error(`Take ${item.name} out of storage first.`);
  else if (origin === actor) await actor.moveItem(item.id, from, slot);
  else await origin.transferItem(actor, item, slot);
}
