/** The Magic tab's buttons. They fire no hook, and a vetoed cast still posts its card, so the click is caught. */

import { onOpenSheet } from "../../foundry/sheets";
import type { DolmenwoodAdapter, SlotClick } from "../adapter";
import { actorSheet } from "./sheets";

function slotClick(actor: Actor, event: MouseEvent): SlotClick | undefined {
  const button = (event.target as Element).closest<HTMLElement>("[data-action]");
  const { action, spellType, itemId = "", slotIndex } = button?.dataset ?? {};
  if (spellType !== "arcane") return undefined;
  const spell = actor.items.get(itemId);
  if (action === "memorizeToSlot") return { type: "memorise", actor };
  if (action === "memorizeSpell" && spell) return { type: "memorise", actor, spell };
  if (action === "castSpell" && spell) return { type: "cast", actor, spell, slot: Number(slotIndex), event };
  return undefined;
}

export const onSlotClick: DolmenwoodAdapter["onSlotClick"] = (take) => {
  onOpenSheet<Actor>([actorSheet.hook], (sheet, root) => {
    const intercept = (event: MouseEvent) => {
      const click = slotClick(sheet.document, event);
      if (!click || !take(click)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    root.addEventListener("click", intercept, { capture: true });
  });
};
