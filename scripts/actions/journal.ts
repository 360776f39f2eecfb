/** An actor's last action, which can be undone. */

import * as v from "valibot";
import type { Command, RecordOf, Ruleset } from "../core";
import { ownFlag } from "../flags";
import type { Data } from "../module";

export const journal = ownFlag(
  "journal",
  1,
  {
    /** Whose record `last` is, since a GM's set-up can change the rules. */
    ruleset: v.optional(v.string()),
    last: v.optional(v.looseObject({ id: v.string() })),
    /** Only release 0.1 wrote these two. A claim now holds both. */
    steps: v.optional(v.array(v.unknown())),
    made: v.optional(v.record(v.string(), v.string())),
  },
  "keys",
);

/** The actor update that records an action. A toggle leaves the action before it to be undone. */
export function journalled(ruleset: Ruleset, record: RecordOf): Data {
  return record.toggle ? {} : journal.update({ ruleset, last: { ...record } });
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
