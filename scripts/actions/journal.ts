/** An actor's last action, and what is still to be written for it. */

import * as v from "valibot";
import type { Command, RecordOf, Ruleset } from "../core";
import { ownFlag } from "../flags";
import type { Data } from "../module";
import { type Step, stepSchema } from "./steps";

export const journal = ownFlag(
  "journal",
  1,
  {
    /** Whose record `last` is, since a GM's set-up can change the rules. */
    ruleset: v.optional(v.string()),
    last: v.optional(v.looseObject({ id: v.string() })),
    /** The id of a toggle that has come since, and has left `last` to be undone. */
    toggle: v.optional(v.string()),
    steps: v.array(stepSchema),
    made: v.optional(v.record(v.string(), v.string())),
  },
  "keys",
);

/** A random id that changes with every action. */
export function revision(actor: Actor): string | undefined {
  const entry = journal.read(actor);
  return entry?.toggle ?? entry?.last?.id;
}

/** The actor update that records an action. */
export function journalled(actor: Actor, ruleset: Ruleset, record: RecordOf, steps: Step[]): Data {
  return journal.update(
    record.toggle
      ? { ...journal.read(actor), toggle: record.id, steps }
      : { ruleset, last: { ...record }, steps },
  );
}

/** Nothing, if it was under other rules. */
export function lastAction<R extends Ruleset>(actor: Actor, ruleset: R): RecordOf<R> | undefined {
  const entry = journal.read(actor);
  return (entry?.ruleset ?? ruleset) === ruleset ? (entry?.last as RecordOf<R> | undefined) : undefined;
}

/** The last action, if the command is one that takes it back. The core checks its shape. */
export function takenBackBy<R extends Ruleset>(
  actor: Actor,
  ruleset: R,
  command?: Command<R>,
): RecordOf<R> | undefined {
  const takesBack = command?.type === "undo" || command?.type === "interrupt";
  return takesBack ? lastAction(actor, ruleset) : undefined;
}
