/** The items that the last action made. Undo deletes them, and must not take anyone's later edits with them. */

import { core } from "../core";
import { Refused } from "../refused";
import { say } from "../words";
import { journal } from "./journal";
import type { Step } from "./steps";

/** Leaves out flags and sorting, which other code changes unasked. */
function fingerprint(item: Item): string {
  const { name, img, system, effects } = item.toObject();
  return core.derivedId(JSON.stringify([name, img, system, effects.length]), "made");
}

/** By id, the fingerprint of each item that these steps have made. */
export function madeBy(actor: Actor, steps: Step[]): Record<string, string> {
  const items = steps.flatMap(
    (step) => (step.type === "create-item" && actor.items.get(step.data._id)) || [],
  );
  return Object.fromEntries(items.map((item) => [item.id, fingerprint(item)]));
}

/** Refuses steps that would delete one of them after it has been edited. */
export function requireUnedited(actor: Actor, steps: Step[]): void {
  const made = journal.read(actor)?.made ?? {};
  for (const step of steps.filter((step) => step.type === "delete-item")) {
    const item = actor.items.get(step.id);
    if (item && step.id in made && made[step.id] !== fingerprint(item))
      throw new Refused("changed-since", say("EditedSince", { name: item.name }));
  }
}
