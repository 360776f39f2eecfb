/** The writes that follow an action's actor update. Each carries its full data and is safe to run again. */

import * as v from "valibot";
import { postMessage } from "../foundry/chat";
import { createItem, documentAt, update, written } from "../foundry/documents";
import { say } from "../words";

const withId = v.looseObject({ _id: v.string() });

export const stepSchema = v.variant("type", [
  v.object({ type: v.literal("create-item"), data: withId }),
  v.object({
    type: v.literal("update-item"),
    id: v.string(),
    changes: v.looseObject({}),
    /** An item that keeps what the changes add, to be made if their own item has gone. */
    otherwise: v.optional(withId),
  }),
  v.object({ type: v.literal("delete-item"), id: v.string() }),
  v.object({
    type: v.literal("update-combatant"),
    uuid: v.string(),
    lastRound: v.number(),
    changes: v.looseObject({}),
  }),
  v.object({ type: v.literal("post-card"), data: withId }),
  v.object({ type: v.literal("update-card"), id: v.string(), changes: v.looseObject({}) }),
]);

export type Step = v.InferOutput<typeof stepSchema>;

/** Steps run in order, so a posted card vouches for those before it, whatever has become of their items. */
export function outstanding(steps: Step[]): Step[] {
  const posted = steps.findLastIndex((step) => step.type === "post-card" && game.messages.has(step.data._id));
  return steps.slice(posted + 1);
}

export async function runStep(actor: Actor, step: Step): Promise<void> {
  switch (step.type) {
    case "create-item":
      if (!actor.items.has(step.data._id)) await createItem(step.data, actor);
      return;
    case "update-item": {
      const { id, otherwise } = step;
      if (otherwise && actor.items.has(otherwise._id)) return;
      const item = actor.items.get(id);
      if (!item) return otherwise && runStep(actor, { type: "create-item", data: otherwise });
      // Without a diff, an update that is already in place is told from one that was vetoed.
      written(await update(item, step.changes, { diff: false }), item.name);
      return;
    }
    case "delete-item": {
      const item = actor.items.get(step.id);
      if (item) written(await item.delete(), item.name);
      return;
    }
    case "update-combatant": {
      const combatant = await documentAt(step.uuid);
      if (combatant instanceof Combatant && (combatant.combat?.round ?? 0) <= step.lastRound)
        await update(combatant, step.changes);
      return;
    }
    case "post-card":
      if (!game.messages.has(step.data._id)) written(await postMessage(step.data), say("Card.Name"));
      return;
    case "update-card": {
      const card = game.messages.get(step.id);
      if (card?.isOwner) await update(card, step.changes);
      return;
    }
  }
}
