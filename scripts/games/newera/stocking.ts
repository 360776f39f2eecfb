/** Scripts and spells, to and from the library. */

import type { NeweraAdapter } from "../../adapters/adapter";
import type { Script } from "../../core";
import { refusal } from "../../refused";
import type { Stocking } from "../game";
import { script } from "./flags";
import { inscription, scriptData } from "./inscribing";

export function stocking(adapter: NeweraAdapter): Stocking {
  return {
    spellFacts: (spell) => ({
      level: adapter.spellLevel(spell),
      form: adapter.spellForm(spell),
      ...adapter.spellFacts(spell),
    }),
    holder(item) {
      const written = script.read(item);
      if (!written) return undefined;
      const { id, spell, complete, legible, difficulty, minutes } = written;
      return {
        kind: "script",
        id,
        facts: { complete, legible, difficulty, minutes },
        spells: { [spell.key]: {} },
      };
    },
    rebuild({ id, facts: { complete = true, legible = true, difficulty, minutes } }, [spell]) {
      if (!spell) throw refusal("missing-copy");
      const edits = { id, complete, legible, difficulty, minutes } as Partial<Script>;
      const { name: _ownName, ...contents } = inscription(adapter, spell, edits);
      return contents;
    },
    wrap: (spell) => scriptData(adapter, spell),
  };
}
