/** Books and spells, to and from the library. */

import type { DolmenwoodAdapter } from "../../adapters/adapter";
import { core, type Writing } from "../../core";
import { copiesOf } from "../../spells/copies";
import { say } from "../../words";
import type { Stocking } from "../game";
import { bookItem } from "./books/making";
import { book } from "./flags";
import { spellOf } from "./spells";

export function stocking(adapter: DolmenwoodAdapter): Stocking {
  return {
    spellFacts: (spell) => ({ level: adapter.spellLevel(spell) }),
    holder(item) {
      const written = book.read(item);
      if (!written) return undefined;
      const { id, language, writing, pages } = written;
      const spells = Object.fromEntries(pages.map(({ spell, ciphered }) => [spell.key, { ciphered }]));
      return { kind: "book", id, facts: { language, writing }, spells, capacity: core.bookCapacity() };
    },
    rebuild({ id, facts, spells: marks }, spells) {
      const pages = spells
        .map((item) => spellOf(adapter, item))
        .sort((a, b) => a.rank - b.rank || a.name.localeCompare(b.name))
        .map((spell) => ({ spell, ciphered: marks[spell.key]?.ciphered === true }));
      const writing = (facts.writing ?? "plain") as Writing;
      return {
        ...book.update({ version: 1, id, language: String(facts.language ?? ""), writing, pages }),
        ...copiesOf(adapter, spells),
      };
    },
    wrap: (spell) =>
      bookItem(adapter, {
        name: say("Dolmenwood.BookOf", { spell: spell.name }),
        language: "",
        writing: "plain",
        spells: [spell],
      }),
  };
}
