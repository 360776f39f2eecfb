/** An actor's last action, which can be undone. */

import * as v from "valibot";
import type { Data } from "../../base/module";
import type { RecordOf, Ruleset } from "../../core";
import { keyedFlag } from "../spells/keyed-flags";

export const lastActionFlag = keyedFlag("journal", 1, {
  /** Whose record `last` is, since a GM's set-up can change the rules. */
  ruleset: v.optional(v.string()),
  last: v.optional(v.looseObject({ id: v.string() })),
  /** Only release 0.1 wrote these two. A claim now holds both. */
  steps: v.optional(v.array(v.unknown())),
  made: v.optional(v.record(v.string(), v.string())),
});

/** The actor update that records an action. A toggle leaves the action before it to be undone. */
export function recordAsLast(ruleset: Ruleset, record: RecordOf): Data {
  return record.toggle ? {} : lastActionFlag.update({ ruleset, last: { ...record } });
}

/** The ids of the actions that are undone as one: those that led to this one with no click, and then its own. */
export function chainOf({ id, chain }: Pick<RecordOf, "id" | "chain">): string[] {
  return [...(chain?.earlier ?? []).map((precursor) => precursor.id), id];
}

/** Nothing, if it was under other rules. */
export function lastAction<R extends Ruleset>(actor: Actor, ruleset: R): RecordOf<R> | undefined {
  const entry = lastActionFlag.read(actor);
  return (entry?.ruleset ?? ruleset) === ruleset ? (entry?.last as RecordOf<R> | undefined) : undefined;
}
