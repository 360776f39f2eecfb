/** A sheet may handle drops itself and fire no hook, so we listen ahead of it. */

import type { Data } from "../base/module";
import type { SheetDrop } from "../contracts/adapter";
import { droppedItem } from "../foundry/documents";
import { onOpenSheet } from "../foundry/sheets";
import { dragData } from "../foundry/versions";

export interface DropZone {
  /** The sheets' render hooks. */
  hooks: string[];
  /** Whether an item is of a type that is worth loading. */
  concerns(item: { type: string }): boolean;
  /** The update that puts gear where it was dropped. */
  placing(target: Element): Data;
}

const copies = new WeakSet<Event>();

/** A drop's data can be read only while it is being dispatched. */
function copyOf(event: DragEvent): DragEvent {
  const dataTransfer = new DataTransfer();
  dataTransfer.setData("text/plain", event.dataTransfer?.getData("text/plain") ?? "");
  // A made-up transfer's effect is "none", whatever is assigned, and some sheets ignore such a drop.
  for (const key of ["dropEffect", "effectAllowed"] as const) {
    Object.defineProperty(dataTransfer, key, { value: event.dataTransfer?.[key], writable: true });
  }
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

function listen({ hooks, concerns, placing }: DropZone, take: (drop: SheetDrop) => boolean): void {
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
    if (found && !concerns(found)) return;

    // A compendium's index does not tell a book from a lantern, so the sheet waits until the item is loaded.
    const again = copyOf(event);
    stop(event);
    const item = await droppedItem(data).catch(() => undefined);
    if (!item || !offer(item)) (target.isConnected ? target : root).dispatchEvent(again);
  };

  onOpenSheet<Actor>(hooks, (sheet, root) => {
    root.addEventListener("drop", (event) => onDrop(event, sheet.document, root), { capture: true });
  });
}

export function sheetDrops(zone: DropZone): (take: (drop: SheetDrop) => boolean) => void {
  return (take) => listen(zone, take);
}
