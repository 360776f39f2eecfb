/** What the combat tracker says about a character. */

import type { Fight, Round } from "../../core";
import { combatantOf } from "../../foundry/actors";
import type { DolmenwoodAdapter } from "./adapter";

export function roundOf(combat: Combat): Round {
  return { combat: combat.id ?? "", number: combat.round };
}

export function fight(adapter: DolmenwoodAdapter, actor: Actor): Fight | null {
  const combatant = combatantOf(actor);
  const combat = combatant?.combat;
  if (!combat) return null;
  return {
    round: roundOf(combat),
    initiative: combatant.initiative ?? null,
    initiatives: combat.turns.map(({ initiative }) => initiative ?? null),
    onTurn: combat.combatant?.initiative ?? null,
    firstTurn: !combat.turn,
    standingInitiative: adapter.standingInitiative(),
  };
}
