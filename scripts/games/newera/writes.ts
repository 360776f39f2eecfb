/** Turns a record's changes into Foundry's writes. */

import type { NeweraAdapter } from "../../adapters/adapter";
import { replacedCardStep } from "../../chat/action-card";
import { core, type RecordOf } from "../../core";
import { copyIn } from "../../spells/copies";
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
    } else if (command.type === "learn") {
      const copy = copyIn(named.get(command.script) as ScriptHolder, change.spell.key);
      steps.push({
        type: "create-item",
        data: { ...copy, _id: core.derivedId(record.id, change.spell.key) },
      });
    } else if (command.type === "interrupt") {
      steps.push({ type: "delete-item", id: core.derivedId(command.record, change.spell.key) });
    }
  }
  if (command.type === "interrupt") steps.push(replacedCardStep(actor, command.record));
  return { changes, steps };
}
