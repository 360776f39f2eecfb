/** Books ride on the system's plain `Item` type, which every inventory lists and weighs. */

import type { Data } from "../../../base/module";

export function bookItem(description: string): Data {
  return {
    type: "Item",
    img: "icons/svg/book.svg",
    system: {
      notes: description,
      cost: 100,
      costDenomination: "gp",
      weightCoins: 50,
      weightSlots: 1,
      quantity: 1,
    },
  };
}

/** A container's id means nothing on another actor, where it could hide the item. */
export const stowed: Data = { "system.equipped": false, "system.containerId": "" };

/** A Creature's sheet lists no gear, and its panel does. */
export function hasInventory(actor: Actor): boolean {
  return (actor.type as string) !== "Trait";
}
