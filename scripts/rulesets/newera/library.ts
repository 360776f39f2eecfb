/** Scripts and spells, to and from the library. */

import { refusal } from "../../base/refused";
import { say } from "../../base/words";
import type { LibraryMapping } from "../../contracts/integration";
import type { Script } from "../../core";
import { copyIn } from "../../engine/spells/copies";
import type { NeweraAdapter } from "./adapter";
import { neweraCore } from "./core";

import { inscription, scriptData } from "./inscribing";
import { playersSight, readScript } from "./sight";

export function libraryMapping(adapter: NeweraAdapter): LibraryMapping {
  const spellFacts = (spell: Item) => ({
    level: adapter.spellLevel(spell),
    form: adapter.spellForm(spell),
    ...adapter.spellFacts(spell),
  });
  return {
    spellFacts,
    sight(title, holder, spells) {
      const [key, spell] = (Object.entries(spells)[0] ?? []) as [string?, Item?];
      if (!key || !spell) throw refusal("missing-copy");
      const plain = neweraCore.newScript("", { key, name: spell.name, ...spellFacts(spell) });
      const sight = playersSight(title, { ...plain, secrecy: adapter.spellSecrecy(spell), ...holder?.facts });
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
      const written = readScript(adapter, item);
      if (!written) return undefined;
      const { id, spell, complete, legible, difficulty, minutes, secrecy } = written;
      // An entry says how secret it is only where the GM has made that differ from its spell.
      const own = secrecy !== adapter.spellSecrecy(copyIn(item, spell.key) as unknown as Item);
      return {
        kind: "script",
        id,
        facts: { complete, legible, difficulty, minutes, ...(own && { secrecy }) },
        spells: { [spell.key]: {} },
      };
    },
    rebuild({ id, facts: { complete = true, legible = true, difficulty, minutes, secrecy } }, [spell]) {
      if (!spell) throw refusal("missing-copy");
      const edits = {
        id,
        complete,
        legible,
        difficulty,
        minutes,
        ...(secrecy ? { secrecy } : {}),
      } as Partial<Script>;
      const { name: _ownName, ...contents } = inscription(adapter, spell, edits);
      return contents;
    },
    wrap: (spells) => spells.map((spell) => scriptData(adapter, spell)),
  };
}
