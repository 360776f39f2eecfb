/** Books and spells, to and from the library. */

import { ifReadable } from "../../base/refused";
import { say } from "../../base/words";
import type { Holder, LibraryMapping } from "../../contracts/integration";
import type { Book, Writing } from "../../core";
import { presentKey } from "../../engine/spells/aliases";
import { copiesOf } from "../../engine/spells/copies";
import type { DolmenwoodAdapter } from "./adapter";
import { unusedName, volumeItems } from "./books/making";
import { dolmenwoodCore } from "./core";
import { book, studies } from "./flags";
import { spellOf } from "./spells";

/** The languages of the players' characters. */
function partyLanguages(adapter: DolmenwoodAdapter): string[] {
  const party = game.actors.filter((actor) => actor.hasPlayerOwner && adapter.isCharacter(actor));
  return party.flatMap((actor) => ifReadable(() => adapter.character(actor).languages) ?? []);
}

function bookOf({ id, facts }: Holder, pages: Book["pages"]): Book {
  return {
    version: 1,
    id,
    language: String(facts.language ?? ""),
    writing: (facts.writing ?? "plain") as Writing,
    pages,
  };
}

export function libraryMapping(adapter: DolmenwoodAdapter): LibraryMapping {
  const bind = (spells: Item[], name: string) =>
    volumeItems(adapter, { name, language: "", writing: "plain", spells });
  return {
    spellFacts: (spell) => ({ level: adapter.spellLevel(spell) }),
    sight(title, holder, spells) {
      if (!holder) return { title, legible: Object.keys(spells), hidden: [] };
      const pages = Object.entries(holder.spells).map(([key, mark]) => ({
        spell: { key, name: "", rank: 1 },
        ciphered: mark.ciphered === true,
      }));
      return {
        title,
        legible: dolmenwoodCore.legibleTo(bookOf(holder, pages), partyLanguages(adapter)),
        hidden: [],
      };
    },
    holder(item) {
      const written = book.read(item);
      if (!written) return undefined;
      const { id, language, writing, pages } = written;
      const spells = Object.fromEntries(pages.map(({ spell, ciphered }) => [spell.key, { ciphered }]));
      return {
        kind: "book",
        id,
        facts: { language, writing },
        spells,
        capacity: dolmenwoodCore.limits().bookCapacity,
      };
    },
    rebuild(holder, spells) {
      const isCiphered = (key: string) =>
        Object.entries(holder.spells).some(
          ([stored, mark]) => mark.ciphered === true && presentKey(stored) === key,
        );
      const pages = spells
        .map((item) => spellOf(adapter, item))
        .sort((a, b) => a.rank - b.rank || a.name.localeCompare(b.name))
        .map((spell) => ({ spell, ciphered: isCiphered(spell.key) }));
      return { ...book.update(bookOf(holder, pages)), ...copiesOf(adapter, spells) };
    },
    wrap: (spells) =>
      bind(
        spells,
        spells.length === 1 ? say("Dolmenwood.BookOf", { spell: spells[0]?.name ?? "" }) : unusedName(),
      ),
    bind,

    restated(actor, spells) {
      const state = studies.read(actor);
      return state
        ? studies.update(
            dolmenwoodCore.restate(
              state,
              spells.map((item) => spellOf(adapter, item)),
            ),
          )
        : {};
    },
  };
}
