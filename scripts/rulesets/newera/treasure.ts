/** A NewEra hoard is scripts, loose or in one book. */

import { say } from "../../base/words";
import type { Treasure } from "../../contracts/treasure";
import type { NeweraAdapter } from "./adapter";
import { bookData, pageOf } from "./books";
import { FORMS } from "./facts";
import { scriptData } from "./inscribing";
import { LEVELS, rarities } from "./spell-words";

export function treasure(adapter: NeweraAdapter): Treasure {
  return {
    levels: LEVELS,
    forms: FORMS.map((value) => ({ value, label: say(`NewEra.Form.${value}`) })),
    rarities: rarities().map(([value, label = ""]) => ({ value: Number(value), label })),
    template: "newera/treasure",
    context: {},
    items(spells, { unidentified, guise, bound, title }) {
      const edits = unidentified ? { guise: String(guise || say("NewEra.Script.Unknown")) } : {};
      if (!bound) return spells.map((spell) => scriptData(adapter, spell, edits));
      return [
        bookData(
          adapter,
          String(title || say("NewEra.Book.Name")),
          spells.map((spell) => pageOf(adapter, spell, edits)),
        ),
      ];
    },
  };
}
