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
  Rulesets[R]["event"]
>;
export type SituationOf<R extends Ruleset = Ruleset> = wasm.Situation<
  Rulesets[R]["character"],
  Rulesets[R]["house"]
>;

/** A lone surrogate is valid in JavaScript's strings and not in Rust's. */
export function json(value: unknown): string {
  return JSON.stringify(value ?? null).replace(
    /(\\\\)|\\ud[89a-f][0-9a-f]{2}/g,
    (_, kept) => kept ?? "\ufffd",
  );
}

export function unwrap<T>(reply: string): T {
  const result: { Ok: T } | { Err: wasm.Refusal } = JSON.parse(reply);
  if ("Err" in result) throw core.explain(result.Err);
  return result.Ok;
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
    unwrap(
      rulesOf(ruleset)
        .exports()
        .resolve(rulesOf(ruleset).common(), json(situation), json(command), id, json(faces), coming),
    ),

  prospect: <R extends Ruleset>(ruleset: R, situation: SituationOf<R>, command: Command<R>): wasm.Prospect =>
    unwrap(rulesOf(ruleset).exports().prospect(json(situation), json(command))),

  view: <R extends Ruleset>(ruleset: R, situation: SituationOf<R>): Rulesets[R]["view"] =>
    unwrap(rulesOf(ruleset).exports().view(json(situation))),

  readState: <R extends Ruleset>(ruleset: R, text: string): Rulesets[R]["state"] =>
    unwrap(rulesOf(ruleset).exports().readState(text)),

  spellKey: (ruleset: Ruleset, identity: wasm.Identity): wasm.SpellKey =>
    unwrap(common().spellKey(ruleset, json(identity))),

  namedKey: (ruleset: Ruleset, naming: wasm.Naming, level: number): wasm.SpellKey =>
    unwrap(common().namedKey(ruleset, json(naming), level)),
  aliases: (ruleset: Ruleset, naming: wasm.Naming): [stored: wasm.SpellKey, present: wasm.SpellKey][] =>
    unwrap(common().aliases(ruleset, json(naming))),
  sameName: (one: string, other: string): boolean => common().sameName(one, other),
  audience: (table: wasm.Table): wasm.Audience => unwrap(common().audience(json(table))),
  sees: (table: wasm.Table, audience: wasm.Audience): boolean =>
    unwrap(common().sees(json(table), json(audience))),
  inert: (text: string): string => common().inert(text),
  arrive: <R extends Ruleset>(
    ruleset: R,
    state: Rulesets[R]["state"],
    from: wasm.Table,
    to: wasm.Table,
  ): Rulesets[R]["state"] => unwrap(rulesOf(ruleset).exports().arrive(json(state), json(from), json(to))),
  derivedId: (from: string, purpose: string): string => common().derivedId(from, purpose),

  explain: (why: wasm.Refusal): Refused => new Refused(why.code, common().explain(json(why))),

  duration: (seconds: number): string => common().duration(seconds),
};
