/** The earlier results that a command overturns, or makes stand again. */

import type { Command, Ruleset } from "../core";
import { takenBackBy } from "./journal";

/** By the id of each record, whether it is taken back from now on. */
export type Reversals = ReadonlyMap<string, boolean>;

export function reversals(actor: Actor, ruleset: Ruleset, command: Command): Reversals {
  const last = takenBackBy(actor, ruleset, command);
  if (!last) return new Map();
  const revived = last.command.type === "interrupt" ? [[last.command.record, false] as const] : [];
  return new Map([[last.id, true], ...revived]);
}
