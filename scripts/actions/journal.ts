/** An actor's last action, and what is still to be written for it. */

import * as v from "valibot";
import type { Command, RecordOf, Ruleset } from "../core";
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

/** The last action, if the command is one that takes it back. The core checks its shape. */
export function takenBackBy<R extends Ruleset>(actor: Actor, command?: Command<R>): RecordOf<R> | undefined {
  const takesBack = command?.type === "undo" || command?.type === "interrupt";
  return takesBack ? (journal.read(actor)?.last as RecordOf<R> | undefined) : undefined;
}
