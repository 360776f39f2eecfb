/** All that shared code knows of a game. A ruleset's folder exports one of these, and `app/registry.ts` lists them. */

import type * as v from "valibot";
import type { Ruleset } from "../core";
import type { GamePart } from "../core/parts";
import { registerRules } from "../core/parts";
import type { Fact, SystemAdapter } from "./adapter";
import type { AdapterDefinition, Definition } from "./definition";
import type { Integration } from "./integration";

export interface RulesetDescriptor<R extends Ruleset = Ruleset, A extends SystemAdapter = SystemAdapter> {
  id: R;
  rules: GamePart;
  /** The adapter for the game's official system. */
  builtIn: AdapterDefinition;
  /** What the set-up offers for other systems. */
  presets: Definition[];
  /** What the rules need of a sheet, by the names that a definition's `paths` gives them. */
  facts: Record<string, Fact>;
  /** Each member that its adapters have beyond the shared ones, and what a definition may give for it. */
  members: Record<string, v.GenericSchema>;
  /** Members that are replaced together, since otherwise a number would be written where it is never read. */
  pairs: [read: string, write: string][];
  /** Members that are used once, to register hooks which cannot be taken back. */
  wiring: string[];
  /** The adapter that a definition's data amounts to. `whole` gives it with the members that the definition replaces. */
  genericAdapter(definition: AdapterDefinition, whole: () => A): A;
  integrate(adapter: A): Integration<R>;
  /** A spell's facts in the game's words, for lists. */
  labels(facts: { level?: number; form?: string; rarity?: number; variety?: string }): {
    /** What to call it, if not a spell. */
    kind?: string;
    level?: string;
    form?: string;
    rarity?: string;
  };
}

let known: RulesetDescriptor[] = [];

export function registerRulesets(rulesets: RulesetDescriptor[]): void {
  known = rulesets;
  for (const { id, rules } of rulesets) registerRules(id, rules);
}

export function allRulesets(): RulesetDescriptor[] {
  return known;
}

/** Nothing, for a name from a file or a package that is none of ours. */
export function findRuleset(id: unknown): RulesetDescriptor | undefined {
  return known.find((ruleset) => ruleset.id === id);
}

export function rulesetOf({ ruleset }: { ruleset: Ruleset }): RulesetDescriptor {
  return findRuleset(ruleset) as RulesetDescriptor;
}
