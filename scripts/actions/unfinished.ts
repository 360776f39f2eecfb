/** Finishing, or giving up, the steps of an action that was cut short. */

import type { Data } from "../module";
import { asRefusal, refusal } from "../refused";
import { withClaim } from "./claim";
import { journal } from "./journal";
import { madeBy } from "./made";
import { outstanding, runStep } from "./steps";

export function hasUnfinished(actor: Actor): boolean {
  return (journal.read(actor)?.steps.length ?? 0) > 0;
}

/** Runs the listed steps and has them cleared when the claim is released. */
export async function runSteps(actor: Actor, closing: Data): Promise<void> {
  try {
    for (const step of outstanding(journal.read(actor)?.steps ?? [])) await runStep(actor, step);
  } catch (error) {
    throw refusal("unfinished", { detail: asRefusal(error).message });
  }
  clearSteps(actor, closing);
}

function clearSteps(actor: Actor, closing: Data): void {
  const entry = journal.read(actor);
  if (entry?.steps.length)
    Object.assign(closing, journal.update({ ...entry, steps: [], made: madeBy(actor, entry.steps) }));
}

export async function finish(actor: Actor, waiting = { patient: false }): Promise<void> {
  if (hasUnfinished(actor)) await withClaim(actor, (closing) => runSteps(actor, closing), waiting);
}

export async function discard(actor: Actor): Promise<void> {
  if (hasUnfinished(actor)) await withClaim(actor, async (closing) => clearSteps(actor, closing));
}
