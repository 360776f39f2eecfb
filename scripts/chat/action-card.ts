/** The chat message that carries an action's card. */

import * as v from "valibot";
import type { Reversals } from "../actions/reversals";
import type { Step } from "../actions/steps";
import { core } from "../core";
import { ownFlag, withUpdates } from "../flags";
import { addressed, type RollMode } from "../foundry/chat";
import { ifReadable } from "../refused";

/** `actor` is a UUID and `record` an id. `replaced` marks a result that no longer stands. */
export const actionCard = ownFlag("card", 1, {
  actor: v.string(),
  record: v.string(),
  replaced: v.boolean(),
});

export function cardStep(
  actor: Actor,
  record: { id: string },
  html: string,
  rolls: Roll[],
  mode: RollMode,
): Step {
  const message = {
    content: html,
    speaker: ChatMessage.getSpeaker({ actor }),
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
  };
  const flag = actionCard.update({ actor: actor.uuid, record: record.id, replaced: false });
  const data = addressed(withUpdates(message, flag), mode);
  return { type: "post-card", data: { ...data, _id: core.derivedId(record.id, "card") } };
}

/** A copy of an actor inherits the last action, and must leave the original's card alone. */
export function markSteps(actor: Actor, reversed: Reversals): Step[] {
  return [...reversed].flatMap(([record, replaced]) => {
    const id = core.derivedId(record, "card");
    const card = game.messages.get(id);
    if (!card || ifReadable(() => actionCard.read(card))?.actor !== actor.uuid) return [];
    return { type: "update-card", id, changes: actionCard.update({ actor: actor.uuid, record, replaced }) };
  });
}
