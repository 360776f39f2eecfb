/** The Magic tab's buttons. They fire no hook, and a vetoed cast still posts its card, so the click is caught. */

import { say } from "../../../base/words";
import { onOpenSheet } from "../../../foundry/sheets";
import type { DolmenwoodAdapter, SlotClick } from "../adapter";
import { actorSheet } from "./sheets";
import { spellItem } from "./spells";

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

/** The sheet does not hear a click for which `take` returns true. */
function catchClicks(take: (actor: Actor, event: MouseEvent) => boolean): void {
  onOpenSheet<Actor>([actorSheet.hook], (sheet, root) => {
    const intercept = (event: MouseEvent) => {
      if (!take(sheet.document, event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    root.addEventListener("click", intercept, { capture: true });
  });
}

export const onSlotClick: DolmenwoodAdapter["onSlotClick"] = (take) => {
  catchClicks((actor, event) => {
    const click = slotClick(actor, event);
    return click !== undefined && take(click);
  });
};

/** Add Spell, in version 2, makes a blank spell. That is offered as a dropped one is, before it is made. */
export const onAddSpell: DolmenwoodAdapter["onSheetDrop"] = (take) => {
  catchClicks((actor, { target }) => {
    if (!(target as Element).closest('[data-action="addSpell"][data-spell-type="arcane"]')) return false;
    const blank = { ...spellItem(1, ""), name: say("Dolmenwood.Learn.Spell") };
    const item = new Item.implementation(blank as Item.CreateData, { parent: actor });
    return take({ actor, item, placing: {} });
  });
};
