/** The system's combat tracker, and hit points. */

import type { Data } from "../../../base/module";
import { hooks } from "../../../foundry/hooks";
import { touches } from "../../../foundry/versions";
import { wrapMethod } from "../../../foundry/wrapping";
import type { DolmenwoodAdapter } from "../adapter";

const MAGIC = "magic";

/** The flag is known in every version, and the system's helpers for it only in 1.7. */
const DECLARATION = "flags.dolmenwood.declaration";

const declaresMagic = (combatant: Combatant) => foundry.utils.getProperty(combatant, DECLARATION) === MAGIC;

export function standingInitiative(): boolean {
  const key = "dolmenwood.rerollInitiative";
  if (!game.settings.settings.has(key as never)) return false;
  return (game.settings.get("dolmenwood" as never, "rerollInitiative" as never) as unknown) !== "reset";
}

export const hitPoints: DolmenwoodAdapter["hitPoints"] = (holder) => {
  const value: unknown = foundry.utils.getProperty(holder, "system.hp.value");
  return typeof value === "number" ? value : undefined;
};

export const writeDeclaration: DolmenwoodAdapter["writeDeclaration"] = (combatant, magic) =>
  magic === declaresMagic(combatant) ? undefined : { [DECLARATION]: magic ? MAGIC : null };

/**
 * Tells whether this client is taking a combat to its next round. Version 1.7 clears declarations
 * before the round rises, with the same update as a change of mind.
 */
function watchTurnover(): (combat: Combat) => boolean {
  const turning = new WeakSet<Combat>();
  wrapMethod("Combat", "nextRound", async (combat, proceed) => {
    turning.add(combat);
    try {
      return await proceed();
    } finally {
      turning.delete(combat);
    }
  });
  return (combat) => turning.has(combat);
}

export const onDeclaration: DolmenwoodAdapter["onDeclaration"] = (callback) => {
  const isTurning = watchTurnover();
  hooks.on("updateCombatant", (combatant: Combatant, changes: Data, _: Data, userId: string) => {
    const { actor, combat } = combatant;
    const changed = touches(changes, "flags.dolmenwood", "declaration");
    if (changed && userId === game.user.id && actor && combat && !isTurning(combat))
      callback(actor, declaresMagic(combatant));
  });
};
