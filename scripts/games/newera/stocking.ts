/** Scripts and spells, to and from the library. */

import type { NeweraAdapter } from "../../adapters/adapter";
import { core, type Script } from "../../core";
import { refusal } from "../../refused";
import { copyIn } from "../../spells/copies";
import { say } from "../../words";
import type { Stocking } from "../game";

import { inscription, scriptData } from "./inscribing";
import { playersSight, readScript } from "./sight";

export function stocking(adapter: NeweraAdapter): Stocking {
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
      const plain = core.newScript("", { key, name: spell.name, ...spellFacts(spell) });
      const sight = playersSight(title, { ...plain, secrecy: adapter.spellSecrecy(spell), ...holder?.facts });
      const hidden = {
        nothing: [],
        name: ["rarity"],
        level: ["rarity", "level"],
        form: ["rarity", "level", "form"],
      } as const;
      return {
        title: holder ? core.scriptWords(sight).title : (sight.spell.name ?? say("NewEra.UnknownSpell")),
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
    wrap: (spell) => scriptData(adapter, spell),
  };
}
