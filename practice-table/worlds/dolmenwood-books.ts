/** The Dolmenwood world's spell books, in the form in which Scriptorium stores them. */

import type { Data } from "../protocol.ts";
import { SPELLS } from "./dolmenwood-spells.ts";

type Spell = (typeof SPELLS)[keyof typeof SPELLS];

const stored = (value: Data) => JSON.stringify({ version: 1, ...value });

/** `spells` is by key. */
function book(id: string, name: string, language: string, spells: Record<string, Spell>) {
  const entries = Object.entries(spells);
  const pages = entries.map(([key, { name, system }]) => ({
    spell: { key, name, rank: system.rank },
    ciphered: false,
  }));
  const copies = entries.map(([key, { _id, ...spell }]) => [
    key,
    { ...spell, flags: { scriptorium: { key: stored({ key }) } } },
  ]);
  return {
    _id: id,
    name,
    type: "Item",
    img: "icons/svg/book.svg",
    system: { quantity: 1, cost: 100, weightCoins: 50, weightSlots: 1 },
    flags: {
      scriptorium: {
        book: stored({ id, language, writing: "plain", pages }),
        spells: stored({ spells: Object.fromEntries(copies) }),
      },
    },
  };
}

/** Odo reads Old Woldish and not Drunic, and knows none of these spells. */
export const BOOKS = {
  drunic: book("bookDrunic000001", "Mossbound Grimoire", "Drunic", {
    "dolmenwood:973a2437e7e4ee78": SPELLS.kettleWhisper,
    "dolmenwood:0fa9f7af7fa1d08d": SPELLS.acornVolley,
    "dolmenwood:606a5e70a647bf5d": SPELLS.wanderingStile,
  }),
  oldWoldish: book("bookOldWoldish01", "Ferryman's Daybook", "old-woldish", {
    "dolmenwood:b68d2971ed98ac40": SPELLS.heronsPatience,
    "dolmenwood:04b39abd885261c7": SPELLS.borrowedShadow,
  }),
  blank: book("bookBlank0000001", "Calfskin Book", "", {}),
};
