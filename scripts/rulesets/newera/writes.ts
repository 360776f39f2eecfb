/** Turns a record's changes into Foundry's writes. */

import type { Named, Writes } from "../../contracts/integration";
import { core, type RecordOf } from "../../core";
import { copies, copiesOf, copyIn } from "../../engine/spells/copies";
import { knownSpell } from "../../engine/spells/keys";
import { itemCreation, removal } from "../../engine/writing/writes";
import type { NeweraAdapter } from "./adapter";
import type { ScriptHolder } from "./character";
import { meditation } from "./flags";
import { scriptWrites } from "./script-writes";

export function writes(
  adapter: NeweraAdapter,
  actor: Actor,
  record: RecordOf<"newera">,
  named: Named,
): Writes {
  const { command } = record;
  const { changes, amounts, writes }: Writes = { changes: {}, amounts: [], writes: [] };
  for (const change of record.changes) {
    if (change.type === "script") continue;
    if (change.type === "state") {
      Object.assign(changes, meditation.update(change.after));
    } else if (change.type !== "spell") {
      const values = adapter.write(change);
      Object.assign(changes, values);
      if (change.type === "energy") amounts.push(...Object.keys(values));
    } else if (change.after) {
      const { key } = change.spell;
      const holder =
        command.type === "undo"
          ? actor
          : (([...named.values()] as (ScriptHolder | null)[]).find(
              (one) => one && copies.read(one)?.spells[key],
            ) ?? actor);
      writes.push(itemCreation(actor, core.derivedId(record.id, key), copyIn(holder, key)));
    } else {
      const { key } = change.spell;
      const spell = knownSpell(adapter, actor, key);
      writes.push(removal(spell));
      // An interruption can be undone in its turn, and the script may be gone by then.
      if (command.type === "interrupt") Object.assign(changes, copiesOf(adapter, [spell]));
    }
  }
  writes.push(...scriptWrites(adapter, actor, record));
  return { changes: { ...changes, ...adapter.followHoning(actor, record.changes) }, amounts, writes };
}
