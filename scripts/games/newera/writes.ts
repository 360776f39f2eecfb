/** Turns a record's changes into Foundry's writes. */

import type { NeweraAdapter } from "../../adapters/adapter";
import { core, type RecordOf } from "../../core";
import { copiesOf, copyIn } from "../../spells/copies";
import { knownSpell } from "../../spells/keys";
import type { Named, Writes } from "../game";
import type { ScriptHolder } from "./character";
import { meditation } from "./flags";

export function writes(
  adapter: NeweraAdapter,
  actor: Actor,
  record: RecordOf<"newera">,
  named: Named,
): Writes {
  const { command } = record;
  const { changes, steps }: Writes = { changes: {}, steps: [] };
  for (const change of record.changes) {
    if (change.type === "state") {
      Object.assign(changes, meditation.update(change.after));
    } else if (change.type !== "spell") {
      Object.assign(changes, adapter.write(change));
    } else if (change.after) {
      const holder = command.type === "learn" ? (named.get(command.script) as ScriptHolder) : actor;
      const { key } = change.spell;
      steps.push({
        type: "create-item",
        data: { ...copyIn(holder, key), _id: core.derivedId(record.id, key) },
      });
    } else {
      const { key } = change.spell;
      const spell = knownSpell(adapter, actor, key);
      steps.push({ type: "delete-item", id: spell.id });
      // An interruption can be undone in its turn, and the script may be gone by then.
      if (command.type === "interrupt") Object.assign(changes, copiesOf(adapter, [spell]));
    }
  }
  return { changes: { ...changes, ...adapter.typed.follow?.(actor, record.changes) }, steps };
}
