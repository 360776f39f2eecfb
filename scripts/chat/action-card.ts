/** The chat message that carries an action's card. */

import * as v from "valibot";
import type { Step } from "../actions/steps";
import { core } from "../core";
import { ownFlag, withUpdates } from "../flags";
import { addressed, type RollMode } from "../foundry/chat";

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

export function replacedCardStep(actor: Actor, record: string): Step {
  const changes = actionCard.update({ actor: actor.uuid, record, replaced: true });
  return { type: "update-card", id: core.derivedId(record, "card"), changes };
}
