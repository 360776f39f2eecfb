/** Books ride on the system's plain `Item` type, which every inventory lists and weighs. */

import type { Data } from "../../module";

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

export function isPlainItem({ type }: { type: string }): boolean {
  return type === "Item";
}

const QUANTITY = "system.quantity";

export function quantity(item: object): number {
  return Number(foundry.utils.getProperty(item, QUANTITY)) || 1;
}

export function writeQuantity(count: number): Data {
  return { [QUANTITY]: count };
}

/** A container's id means nothing on another actor, where it could hide the item. */
export const stowed: Data = { "system.equipped": false, "system.containerId": "" };

export function hasInventory(actor: Actor): boolean {
  return !["Creature", "Trait"].includes(actor.type);
}

/** The system has no place for what was left at home. */
export function isStored(): boolean {
  return false;
}

export async function remove(item: Item): Promise<void> {
  await item.delete();
}
