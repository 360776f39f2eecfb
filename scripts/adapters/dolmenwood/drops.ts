/** The system's sheets handle drops themselves and fire no hook, so we listen ahead of them. */

import { droppedItem } from "../../foundry/documents";
import { onRenderSheet } from "../../foundry/sheets";
import { dragData } from "../../foundry/versions";
import type { Data } from "../../module";
import type { DolmenwoodAdapter } from "../adapter";
import { isPlainItem, stowed } from "./gear";
import { isSpell } from "./spells";

/** The container or the list under the pointer. */
function placing(target: Element): Data {
  const container = target.closest<HTMLElement>(".container-group")?.dataset.containerId;
  if (container) return { ...stowed, "system.containerId": container };
  const list = target.closest<HTMLElement>("[data-item-list]")?.dataset.itemList;
  return { ...stowed, "system.equipped": list === "equipped" };
}

const copies = new WeakSet<Event>();

/** A drop's data can be read only while it is being dispatched. */
function copyOf(event: DragEvent): DragEvent {
  const dataTransfer = new DataTransfer();
  dataTransfer.setData("text/plain", event.dataTransfer?.getData("text/plain") ?? "");
  const { clientX, clientY, altKey, ctrlKey, metaKey, shiftKey } = event;
  const pointer = { clientX, clientY, altKey, ctrlKey, metaKey, shiftKey };
  const copy = new DragEvent("drop", { ...pointer, dataTransfer, bubbles: true, cancelable: true });
  copies.add(copy);
  return copy;
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export const onSheetDrop: DolmenwoodAdapter["onSheetDrop"] = (take) => {
  const onDrop = async (event: DragEvent, actor: Actor, root: HTMLElement) => {
    const target = event.target as Element;
    const data = dragData(event);
    // Our panels take their own drops, and a text editor makes a link of one.
    if (data.type !== "Item" || copies.has(event) || target.closest(".scriptorium, .ProseMirror")) return;
    const offer = (item: Item) => take({ actor, item, placing: placing(target) });

    const found = (data.data ?? fromUuidSync(String(data.uuid), { strict: false })) as {
      type: string;
    } | null;
    if (found instanceof Item) return offer(found) && stop(event);
    if (found && !isPlainItem(found) && !isSpell(found)) return;

    // A compendium's index does not tell a book from a lantern, so the sheet waits until the item is loaded.
    const again = copyOf(event);
    stop(event);
    const item = await droppedItem(data).catch(() => undefined);
    if (!item || !offer(item)) (target.isConnected ? target : root).dispatchEvent(again);
  };

  const listening = new WeakSet<HTMLElement>();
  onRenderSheet<Actor>("renderActorSheetV2", (sheet, root) => {
    if (listening.has(root)) return;
    listening.add(root);
    root.addEventListener("drop", (event) => onDrop(event, sheet.document, root), { capture: true });
  });
};
