/** An actor's last action, and what is still to be written for it. */

import * as v from "valibot";
import { ownFlag } from "../flags";
import { stepSchema } from "./steps";

export const journal = ownFlag("journal", 1, {
  last: v.looseObject({ id: v.string() }),
  steps: v.array(stepSchema),
});

/** A random id that changes with every action. */
export function revision(actor: Actor): string | undefined {
  return journal.read(actor)?.last.id;
}
