import { CONFIG } from "../core/config";
import { Hooks } from "../core/hooks";
import type { Actor, Document } from "../documents";
import { type DropData, getDragEventData, setDragEventData } from "./drag-drop";

/** Starts dragging the item whose row the event is bound to. */
export function dragOwnedItem(event: DragEvent, actor: Actor): void {
  const item = actor.items.get((event.currentTarget as HTMLElement).dataset.itemId);
  if (item) setDragEventData(event, item.toDragData());
}

/** The data of a dropped item, unless a hook has taken the drop over or it is something else. */
export function readItemDrop(event: DragEvent, actor: Actor, sheet: object): DropData | null {
  const data = getDragEventData(event);
  const allowed = Hooks.call("dropActorSheetData", actor, sheet, data) !== false;
  return allowed && data.type === "Item" ? data : null;
}

export function droppedItem({ uuid, data }: DropData): Promise<Document> {
  return CONFIG.Item.documentClass.fromDropData({ uuid, data: data as Record<string, unknown> | undefined });
}
