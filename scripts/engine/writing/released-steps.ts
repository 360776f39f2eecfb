/** The migration of an action that release 0.1 left unfinished. It listed the remaining steps in the journal. */

import * as v from "valibot";
import type { Data } from "../../base/module";
import { refusal } from "../../base/refused";
import type { Write } from "../../contracts/writes";
import { flagPath } from "../../foundry/flags";
import { lastActionFlag } from "../actions/last-action";
import { itemsCreatedBy } from "./created-items";
import { digests, writtenAt } from "./values";
import { edit, itemCreation, removal } from "./writes";

const withId = v.looseObject({ _id: v.string() });
const changes = v.looseObject({});

const stepsSchema = v.array(
  v.variant("type", [
    v.object({ type: v.literal("create-item"), data: withId }),
    v.object({ type: v.literal("update-item"), id: v.string(), changes, otherwise: v.optional(withId) }),
    v.object({ type: v.literal("delete-item"), id: v.string() }),
    v.object({ type: v.literal("update-combatant"), uuid: v.string(), lastRound: v.number(), changes }),
    v.object({ type: v.literal("post-card"), data: withId }),
    v.object({ type: v.literal("update-card"), id: v.string(), changes }),
  ]),
);

type Step = v.InferOutput<typeof stepsSchema>[number];

function editAt(uuid: string, wanted: Data, more = {}): Write[] {
  const document = writtenAt(uuid);
  return document ? [{ ...edit(document, wanted), ...more }] : [];
}

function writesOf(actor: Actor, step: Step, intent: unknown): Write[] {
  switch (step.type) {
    case "create-item":
      return [itemCreation(actor, step.data._id, step.data)];
    case "update-item": {
      const otherwise = step.otherwise && itemCreation(actor, step.otherwise._id, step.otherwise);
      // The step does not say what it found, so whatever is there now counts as an edit.
      const before = digests({}, Object.keys(step.changes));
      const uuid = `${actor.uuid}.Item.${step.id}`;
      return [{ type: "edit", uuid, changes: step.changes, before, intent, otherwise }];
    }
    case "delete-item": {
      const item = actor.items.get(step.id);
      return item ? [removal(item)] : [];
    }
    case "update-combatant":
      return editAt(step.uuid, step.changes, { lastRound: step.lastRound });
    case "post-card":
      return [{ type: "create", uuid: `ChatMessage.${step.data._id}`, data: step.data }];
    case "update-card":
      return editAt(`ChatMessage.${step.id}`, step.changes);
  }
}

export function releasedPlan(actor: Actor) {
  const { steps: listed, ...entry } = lastActionFlag.read(actor) ?? {};
  if (!listed?.length) return undefined;
  const { success, output: steps } = v.safeParse(stepsSchema, listed);
  if (!success) throw refusal("damaged-data", { detail: flagPath(lastActionFlag.name) });

  // Those steps ran in order, so a posted card vouches for the ones before it.
  const posted = steps.findLastIndex((step) => step.type === "post-card" && game.messages.has(step.data._id));
  const all = steps.map((step) => writesOf(actor, step, entry.last?.changes));
  return {
    action: entry.last?.id ?? foundry.utils.randomID(),
    creates: itemsCreatedBy(all.flat()),
    writes: [edit(actor, lastActionFlag.update(entry)), ...all.slice(posted + 1).flat()],
  };
}
