/** What the combat tracker says about a character. */

import type { Fight, Round } from "../../core";
import { combatantOf } from "../../foundry/actors";
import type { DolmenwoodAdapter } from "./adapter";

export function roundOf(combat: Combat): Round {
  return { combat: combat.id ?? "", number: combat.round };
}

/** At the top of a round, a side that has yet to roll may still come before all others. */
function acting({ turn, turns, combatant }: Combat): number | null {
  if (turn || turns.length === 0) return combatant?.initiative ?? null;
  return Math.max(...turns.map(({ initiative }) => initiative ?? Number.MAX_SAFE_INTEGER));
}

export function fight(adapter: DolmenwoodAdapter, actor: Actor): Fight | null {
  const combatant = combatantOf(actor);
  const combat = combatant?.combat;
  if (!combat) return null;
  return {
    round: roundOf(combat),
    initiative: combatant.initiative ?? null,
    anyRolled: combat.combatants.some(({ initiative }) => typeof initiative === "number"),
    acting: acting(combat),
    firstTurn: !combat.turn,
    standingInitiative: adapter.standingInitiative(),
  };
}
