/** The earlier results that a command overturns, or makes stand again. */

import type { Integration } from "../../contracts/integration";
import type { Command } from "../../core";
import { lastAction } from "./last-action";

/** By the id of each record, whether it is taken back from now on. */
export type Reversals = ReadonlyMap<string, boolean>;

export function reversals(integration: Integration, actor: Actor, command: Command): Reversals {
  const takesBack = command.type === "undo" || integration.overturns?.(command) !== undefined;
  const last = takesBack && lastAction(actor, integration.ruleset);
  if (!last) return new Map();
  const revived = integration.overturns?.(last.command);
  return new Map([[last.id, true], ...(revived ? [[revived, false] as const] : [])]);
}
