/** The seam to the WASM, for what every game's part of it has. */

import { Refused } from "../base/refused";
import type * as wasm from "../generated/library.js";
import { common, rulesOf } from "./parts";

// Every part declares all the types.
export type * from "../generated/library.js";
export { coreLoaded, coreReady, loadRules, preloadRules } from "./parts";

/** The types of each ruleset, by its id. Each adds its own, in its `core.ts`. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled in by declaration merging.
export interface Rulesets {}

export type Ruleset = keyof Rulesets;
export type Command<R extends Ruleset = Ruleset> = Rulesets[R]["command"] & { override?: boolean };
export type RecordOf<R extends Ruleset = Ruleset> = wasm.ActionRecord<
  Rulesets[R]["command"],
  Rulesets[R]["change"],
  Rulesets[R]["event"],
  wasm.Refusal
>;
export type Prospect = wasm.Prospect<wasm.Refusal>;
export type Offer<C> = wasm.Offer<C, wasm.Refusal>;
export type SituationOf<R extends Ruleset = Ruleset> = wasm.Situation<
  Rulesets[R]["character"],
  Rulesets[R]["house"]
>;

/** No value of the core's is nested this deeply, so one that is must contain itself. */
const DEPTH = 64;

/**
 * A copy that holds only what JSON could. A field that is `undefined` is left out, so that it takes its default,
 * and a macro that passes a document or a cycle cannot overflow the WASM's stack.
 */
export function plain<T>(value: T): T {
  return copy(value, 0) as T;
}

function copy(value: unknown, depth: number): unknown {
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number") return Number.isFinite(value) ? value : null;
  if (typeof value !== "object" || value === null) return null;
  if (depth > DEPTH) throw new RangeError("A value is nested too deeply");
  if (Array.isArray(value)) return value.map((item) => copy(item, depth + 1));
  if ("toJSON" in value && typeof value.toJSON === "function") return copy(value.toJSON(), depth + 1);
  const fields: Record<string, unknown> = {};
  for (const name of Object.keys(value)) {
    const field = (value as Record<string, unknown>)[name];
    if (field !== undefined && name !== "__proto__") fields[name] = copy(field, depth + 1);
  }
  return fields;
}

/** Calls the WASM, which throws a refusal as its code and its facts, and throws that on with its sentence. */
export function ask<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw thrown instanceof Error ? thrown : core.explain(thrown as wasm.Refusal);
  }
}

/** Each function throws {@link Refused} where the core refuses. */
export const core = {
  resolve: <R extends Ruleset>(
    ruleset: R,
    situation: SituationOf<R>,
    command: Command<R>,
    id: string,
    faces: number[][],
    coming = 0,
  ): wasm.Progress<RecordOf<R>> =>
    ask(() =>
      rulesOf(ruleset)
        .exports()
        .resolve(rulesOf(ruleset).common(), plain(situation), plain(command), id, plain(faces), coming),
    ) as wasm.Progress<RecordOf<R>>,

  prospect: <R extends Ruleset>(ruleset: R, situation: SituationOf<R>, command: Command<R>): Prospect =>
    ask(() => rulesOf(ruleset).exports().prospect(plain(situation), plain(command))) as Prospect,

  forecast: <R extends Ruleset>(ruleset: R, situation: SituationOf<R>, command: Command<R>) =>
    ask(() => rulesOf(ruleset).exports().forecast(plain(situation), plain(command))) as wasm.Forecast<
      RecordOf<R>,
      Rulesets[R]["view"]
    >,

  view: <R extends Ruleset>(ruleset: R, situation: SituationOf<R>): Rulesets[R]["view"] =>
    ask(() => rulesOf(ruleset).exports().view(plain(situation))) as Rulesets[R]["view"],

  readState: <R extends Ruleset>(ruleset: R, text: string): Rulesets[R]["state"] =>
    ask(() => rulesOf(ruleset).exports().readState(text)) as Rulesets[R]["state"],

  spellKey: (ruleset: Ruleset, identity: wasm.Identity): wasm.SpellKey =>
    ask(() => common().spellKey(ruleset, plain(identity))),

  namedKey: (ruleset: Ruleset, naming: wasm.Naming, level: number): wasm.SpellKey =>
    ask(() => common().namedKey(ruleset, plain(naming), level)),
  aliases: (ruleset: Ruleset, naming: wasm.Naming): [stored: wasm.SpellKey, present: wasm.SpellKey][] =>
    ask(() => common().aliases(ruleset, plain(naming))),
  sameName: (one: string, other: string): boolean => common().sameName(one, other),
  audience: (table: wasm.Table): wasm.Audience => ask(() => common().audience(plain(table))),
  sees: (table: wasm.Table, audience: wasm.Audience): boolean =>
    ask(() => common().sees(plain(table), plain(audience))),
  inert: (text: string): string => common().inert(text),
  arrive: <R extends Ruleset>(
    ruleset: R,
    state: Rulesets[R]["state"],
    from: wasm.Table,
    to: wasm.Table,
  ): Rulesets[R]["state"] =>
    ask(() =>
      rulesOf(ruleset).exports().arrive(plain(state), plain(from), plain(to)),
    ) as Rulesets[R]["state"],
  derivedId: (from: string, purpose: string): string => common().derivedId(from, purpose),

  explain: (why: wasm.Refusal): Refused => new Refused(why.code, common().explain(plain(why))),

  duration: (seconds: number): string => common().duration(seconds),
};
