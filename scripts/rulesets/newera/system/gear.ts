/** Scripts ride on the system's plain `Item` type, which every kind of actor lists and weighs. */

import { field, integer, text } from "../../../adapters/fields";
import type { Data } from "../../../base/module";
import { update } from "../../../foundry/documents";
import type { NeweraAdapter } from "../adapter";
import { spellFacts } from "./spells";

const [BLANK_SCRIPT_ID, BLANK_BOOK_ID] = ["I.262.0", "I.263.0"];

const picture = (name: string) => `systems/newera-sol366/resources/${name}.png`;
/** An item's sheet has no higher rarity, though a spell's has. */
const RAREST = 5;
const SCROLL = picture("scroll-unfurled");

/** The system has a picture for each school. */
// biome-ignore format: a table
const PICTURES = new Map(Object.entries({
  PY: "pyromancy", HM: "cryomancy", GE: "lithomancy", EV: "evocation", RE: "restoration", AB: "abjuration",
  BA: "banishment", MA: "physiomancy", CO: "conjuration", TR: "transmutation", IL: "illusion", HY: "hypnotism",
  DI: "divination", CN: "sangromancy", SU: "summoning", NE: "necromancy", AP: "apparition", CH: "chronomancy",
  MM: "metamagic", CL: "channeling",
}));

/** Items that share a catalogue id stack whatever their flags, so a script must have none. */
const UNSTACKABLE = { casperObjectId: "", quantity: 1 };

export function scriptItem(description: string): Data {
  return {
    type: "Item",
    img: SCROLL,
    system: { ...UNSTACKABLE, description },
  };
}

export const bookItem = (description: string): Data => ({
  ...scriptItem(description),
  img: picture("spell-book"),
});

export function scriptLook(spell?: Item): Data {
  const school = spell && PICTURES.get(text(spell, "system.school").toUpperCase());
  const rarity = spell ? spellFacts(spell).rarity : 0;
  return { img: school ? picture(school) : SCROLL, "system.rarity": Math.min(rarity, RAREST) };
}

export function isStored(item: Item): boolean {
  return Boolean(field(item, "system.stored"));
}

const isBlank = (id: string) => (item: Item) =>
  (item.type as string) === "Item" && text(item, "system.casperObjectId") === id;
export const [isBlankScript, isBlankBook] = [isBlank(BLANK_SCRIPT_ID), isBlank(BLANK_BOOK_ID)];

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
