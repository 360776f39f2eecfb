/** When a fight begins for an actor. An encounter that has only been prepared is not yet one. */

import type { Data } from "../base/module";
import { combatantOf } from "./actors";
import { hooks } from "./hooks";

export function isFighting(actor: Actor): boolean {
  return (combatantOf(actor)?.combat?.round ?? 0) > 0;
}

/** Calls back, on every client, for each actor in a combat as it starts, and for each who joins it later. */
export function onEnterCombat(callback: (actor: Actor) => void): void {
  const enter = ({ actor }: Combatant) => actor && callback(actor);
  hooks.on("createCombatant", (combatant: Combatant) => {
    if (combatant.combat?.round) enter(combatant);
  });
  hooks.on("createCombat", (combat: Combat) => {
    if (combat.round > 0) combat.combatants.forEach(enter);
  });
  hooks.on("updateCombat", (combat: Combat, changes: Data) => {
    if (changes.round === 1) combat.combatants.forEach(enter);
  });
}
