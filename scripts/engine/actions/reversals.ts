/** The earlier results that a command overturns, or makes stand again. */

import type { Integration } from "../../contracts/integration";
import type { Command } from "../../core";
import { chainOf, lastAction } from "./last-action";

/** By the id of each record, whether it is taken back from now on. */
export type Reversals = ReadonlyMap<string, boolean>;

export function reversals(integration: Integration, actor: Actor, command: Command): Reversals {
  const takesBack = command.type === "undo" || integration.overturns?.(command) !== undefined;
  const last = takesBack && lastAction(actor, integration.ruleset);
  if (!last) return new Map();
  const revived = integration.overturns?.(last.command);
  const isWhole = command.type === "undo" && command.record !== last.id;
  const undone = (isWhole ? chainOf(last) : [last.id]).map((id) => [id, true] as const);
  return new Map([...undone, ...(revived ? [[revived, false] as const] : [])]);
}
