/** An entry on its way from the Library window to a sheet or a token. */

import { type Data, MODULE } from "../../base/module";
import { actorUnder } from "../../foundry/actors";
import { hooks } from "../../foundry/hooks";
import { onOpenSheet } from "../../foundry/sheets";
import { dragData } from "../../foundry/versions";

const DRAG_TYPE = "ScriptoriumEntry";

export function dragDataFor({ id }: { id: string }): Data {
  return { type: DRAG_TYPE, [MODULE]: id };
}

export function onEntryDrop(dropped: (id: string, actor: Actor) => unknown): void {
  const give = (data: Data, actor: Actor) => dropped(String(data[MODULE]), actor);

  hooks.on("dropCanvasData", (_: unknown, data: Data & { x: number; y: number }) => {
    const actor = data.type === DRAG_TYPE && actorUnder(data.x, data.y);
    if (actor) give(data, actor);
  });

  // Not every sheet fires Foundry's drop hook, so we listen ahead of the sheet.
  onOpenSheet<Actor>(["renderActorSheet", "renderActorSheetV2"], (sheet, root) => {
    const onDrop = (event: DragEvent) => {
      const data = dragData(event);
      if (data.type !== DRAG_TYPE) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      give(data, sheet.document);
    };
    root.addEventListener("drop", onDrop, { capture: true });
  });
}
