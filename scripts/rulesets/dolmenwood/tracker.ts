/** The write that keeps the tracker's mark for magic in step with a declaration. */

import type { Write } from "../../contracts/writes";
import type { RecordOf } from "../../core";
import { lastAction } from "../../engine/actions/last-action";
import { edit } from "../../engine/writing/writes";
import { combatantOf } from "../../foundry/actors";
import type { DolmenwoodAdapter } from "./adapter";

export function trackerWrites(
  adapter: DolmenwoodAdapter,
  actor: Actor,
  record: RecordOf<"dolmenwood">,
): Write[] {
  const { type } =
    (record.command?.type === "undo" ? lastAction(actor, "dolmenwood") : undefined)?.command ??
    record.command;
  const state = record.changes.find((change) => change.type === "state");
  if (!state || (type !== "declare" && type !== "withdraw")) return [];

  const [old, now] = [state.before.declaration?.round, state.after.declaration?.round];
  const round = record.command.type === "declare" ? now : (old ?? now);
  // An undo can bring back the declaration of an earlier round, which is no reason to show magic in this one.
  const magic = now?.combat === round?.combat && now?.number === round?.number;

  const combatant = combatantOf(actor);
  const changes = combatant && adapter.writeDeclaration(combatant, magic);
  if (!changes || !round) return [];
  return [{ ...edit(combatant, changes), lastRound: round.number }];
}
