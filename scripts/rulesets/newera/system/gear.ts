/** Scripts ride on the system's plain `Item` type, which every kind of actor lists and weighs. */

import { field, integer, text } from "../../../adapters/fields";
import type { Data } from "../../../base/module";
import { update } from "../../../foundry/documents";
import type { NeweraAdapter } from "../adapter";

const BLANK_SCRIPT_ID = "I.262.0";

/** Items that share a catalogue id stack whatever their flags, so a script must have none. */
const UNSTACKABLE = { casperObjectId: "", quantity: 1 };

export function scriptItem(description: string): Data {
  return {
    type: "Item",
    img: "systems/newera-sol366/resources/scroll-unfurled.png",
    system: { ...UNSTACKABLE, description },
  };
}

export function isStored(item: Item): boolean {
  return Boolean(field(item, "system.stored"));
}

export function isBlankScript(item: Item): boolean {
  return (item.type as string) === "Item" && text(item, "system.casperObjectId") === BLANK_SCRIPT_ID;
}

export const takeBlank: NeweraAdapter["takeBlank"] = (item) => {
  const quantity = integer(item, "system.quantity", { max: Number.MAX_SAFE_INTEGER, empty: 1 });
  const one = Object.fromEntries(Object.entries(UNSTACKABLE).map(([key, value]) => [`system.${key}`, value]));
  return quantity > 1 ? { one, rest: { "system.quantity": quantity - 1 } } : { one };
};

/** The sheet does not open while an equipment slot names a deleted item. */
export async function remove(item: Item): Promise<void> {
  const { actor } = item;
  const slots = Object.entries((actor && field(actor, "system.equipment")) ?? {}).filter(
    ([, id]) => id === item.id,
  );
  if (actor && slots.length > 0) {
    await update(actor, Object.fromEntries(slots.map(([slot]) => [`system.equipment.${slot}`, ""])));
  }
  await item.delete();
}
