/** Scripts and spells, to and from the library. */

import type { Data } from "../../base/module";
import { refusal } from "../../base/refused";
import { say } from "../../base/words";
import type { LibraryMapping } from "../../contracts/integration";
import type { Script } from "../../core";
import { core } from "../../core";
import { presentKey } from "../../engine/spells/aliases";
import { copiesOf, copyIn } from "../../engine/spells/copies";
import { spellKey } from "../../engine/spells/keys";
import type { NeweraAdapter } from "./adapter";
import { binding, bookData, pageOf } from "./books";
import { neweraCore } from "./core";
import { script, scriptBook } from "./flags";
import { scriptData, scriptOf } from "./inscribing";
import { playersSight, readScript } from "./sight";

export function libraryMapping(adapter: NeweraAdapter): LibraryMapping {
  const spellFacts = (spell: Item) => ({
    level: adapter.spellLevel(spell),
    form: adapter.spellForm(spell),
    ...adapter.spellFacts(spell),
  });
  /** An entry says how secret a script is only where the GM has made that differ from its spell. */
  const marksOf = (
    item: Item,
    { spell, complete, legible, difficulty, minutes, secrecy, guise }: Script,
  ): Data => {
    const own = secrecy !== adapter.spellSecrecy(copyIn(item, spell.key) as unknown as Item);
    return { complete, legible, difficulty, minutes, ...(own && { secrecy }), ...(guise && { guise }) };
  };
  const editsOf = (
    id: string,
    { complete = true, legible = true, difficulty, minutes, secrecy, guise }: Data,
  ) =>
    ({
      id,
      complete,
      legible,
      difficulty,
      minutes,
      ...(secrecy ? { secrecy } : {}),
      ...(guise ? { guise } : {}),
    }) as Partial<Script>;
  const sightOf = (title: string, key: string, spell: Item, marks: Data = {}) => {
    const plain = neweraCore.newScript("", { key, name: spell.name, ...spellFacts(spell) });
    return playersSight(title, { ...plain, secrecy: adapter.spellSecrecy(spell), ...editsOf("", marks) });
  };

  return {
    spellFacts,

    sight(title, holder, spells) {
      if (holder?.kind === "book") {
        const isLegible = (key: string) =>
          sightOf("", key, spells[key] as unknown as Item, holder.spells[key]).spell.key;
        return { title, legible: Object.keys(spells).filter(isLegible), hidden: [] };
      }
      const [key, spell] = (Object.entries(spells)[0] ?? []) as [string?, Item?];
      if (!key || !spell) throw refusal("missing-copy");
      const sight = sightOf(title, key, spell, holder?.facts);
      const hidden = {
        nothing: [],
        name: ["rarity"],
        level: ["rarity", "level"],
        form: ["rarity", "level", "form"],
      } as const;
      return {
        title: holder
          ? neweraCore.scriptWords(sight).title
          : (sight.spell.name ?? say("NewEra.UnknownSpell")),
        legible: sight.spell.key ? [key] : [],
        hidden: [...hidden[sight.hidden]],
      };
    },
    holder(item) {
      const [written, book] = [readScript(adapter, item), scriptBook.read(item)];
      if (written)
        return {
          kind: "script",
          id: written.id,
          facts: marksOf(item, written),
          spells: { [written.spell.key]: {} },
        };
      const pages = book?.scripts.map((page) => [page.spell.key, marksOf(item, page)]) ?? [];
      return book && { kind: "book", id: book.id, facts: {}, spells: Object.fromEntries(pages) };
    },

    rebuild({ kind, id, facts, spells: marks }, spells) {
      if (kind === "book") {
        const byKey = new Map(Object.entries(marks).map(([key, mark]) => [presentKey(key), mark]));
        const page = (spell: Item, key = spellKey(adapter, spell)) =>
          pageOf(adapter, spell, editsOf(core.derivedId(id, key), byKey.get(key) ?? {}));
        return binding(
          spells.map((spell) => page(spell)),
          id,
        );
      }
      if (!spells[0]) throw refusal("missing-copy");
      return {
        ...script.update(scriptOf(adapter, spells[0], editsOf(id, facts))),
        ...copiesOf(adapter, spells.slice(0, 1)),
      };
    },

    wrap: (spells) => spells.map((spell) => scriptData(adapter, spell)),
    bind: (spells, name) => [
      bookData(
        adapter,
        name,
        spells.map((spell) => pageOf(adapter, spell)),
      ),
    ],
  };
}
