/** An entry on its way from the Library window to a sheet or a token. */

import { type Data, MODULE } from "../../base/module";
import { actorUnder } from "../../foundry/actors";
import { hooks } from "../../foundry/hooks";
import { onOpenSheet } from "../../foundry/sheets";
import { dragData } from "../../foundry/versions";

const isEntry = (data: Data) => typeof data[MODULE] === "string";

export function onEntryDrop(dropped: (id: string, actor: Actor) => unknown): void {
  const give = (data: Data, actor: Actor) => dropped(String(data[MODULE]), actor);

  hooks.on("dropCanvasData", (_: unknown, data: Data & { x: number; y: number }) => {
    const actor = isEntry(data) && actorUnder(data.x, data.y);
    if (actor) give(data, actor);
    return !actor;
  });

  // Not every sheet fires Foundry's drop hook, so we listen ahead of the sheet.
  onOpenSheet<Actor>(["renderActorSheet", "renderActorSheetV2"], (sheet, root) => {
    const onDrop = (event: DragEvent) => {
      const data = dragData(event);
      // A part of our panel that takes spells has a use of its own for it.
      if (!isEntry(data) || (event.target as Element).closest("[data-takes-spells]")) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      give(data, sheet.document);
    };
    root.addEventListener("drop", onDrop, { capture: true });
  });
}
