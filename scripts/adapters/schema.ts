/** Checking a definition. Its faults are told in English, since packages register before `lang/` is loaded. */

import * as v from "valibot";
import type { Data } from "../base/module";
import type { SystemAdapter } from "../contracts/adapter";
import type { AdapterDefinition, Members } from "../contracts/definition";
import type { RulesetDescriptor } from "../contracts/ruleset";
import { allRulesets, findRuleset, rulesetOf } from "../contracts/ruleset";
import { isPath, tidyPath } from "./paths";

const mustBe = (what: string) => (issue: v.BaseIssue<unknown>) => `must be ${what}, not ${issue.received}`;

/** Unlike `strictObject`, it goes on past the first unknown field. */
export function exactly<const Entries extends v.ObjectEntries>(entries: Entries) {
  return v.objectWithRest(entries, v.never("is not a known field"), (issue) =>
    issue.expected === "Object" ? mustBe("an object")(issue) : "is missing",
  );
}

function optionals(names: string[], schema: (name: string) => v.GenericSchema): v.ObjectEntries {
  return Object.fromEntries(names.map((name) => [name, v.optional(schema(name))]));
}

const name = v.pipe(v.string(mustBe("text")), v.nonEmpty("is empty"));
const texts = v.array(name, mustBe("a list of texts"));
const names = v.pipe(texts, v.nonEmpty("is empty"));
const data = v.record(v.string(), v.unknown(), mustBe("an object"));
export const fn = v.function(mustBe("a function"));
const path = v.pipe(
  name,
  v.transform(tidyPath),
  v.check(isPath, mustBe('a data path such as "system.level"')),
);
const mount = exactly({ hook: name, place: fn, isReduced: v.optional(fn) });

/** What a definition may give for each member of `A` that `Besides` lacks. */
export type Schemas<A, Besides = object> = Record<Exclude<keyof Members<A>, keyof Besides>, v.GenericSchema>;

const shared: Schemas<SystemAdapter> = {
  actorSheet: mount,
  itemSheet: mount,
  scratch: exactly({ actor: data, spell: data, gear: data, methods: texts, selectors: texts }),
  stowed: data,
  ...{ isCharacter: fn, isSpell: fn, officialId: fn, spellLevel: fn, spellLayout: fn },
  ...{ isStored: fn, hasInventory: fn, remove: fn, onRest: fn, date: fn },
};

const frame = () => ({
  apiVersion: v.literal(1, mustBe("1")),
  id: name,
  ruleset: v.picklist(
    allRulesets().map(({ id }) => id),
    mustBe(
      allRulesets()
        .map(({ id }) => `"${id}"`)
        .join(" or "),
    ),
  ),
  types: exactly({ actor: names, spell: names, gear: name }),
});

/** Each member of an adapter under this ruleset that a definition may replace. */
export function membersOf({ members }: RulesetDescriptor): Record<string, v.GenericSchema> {
  return { ...shared, ...members };
}

function schemaFor(ruleset: RulesetDescriptor) {
  const [{ facts }, members] = [ruleset, membersOf(ruleset)];
  const optionsOf = (fact: string) => (facts[fact]?.values.options ?? []) as string[];
  const worded = Object.keys(facts).filter((fact) => optionsOf(fact).length > 0);
  const words = (fact: string) =>
    v.record(
      v.string(),
      v.picklist(optionsOf(fact), mustBe(optionsOf(fact).join(" or "))),
      mustBe("an object"),
    );
  return exactly({
    ...frame(),
    paths: v.optional(exactly(optionals(Object.keys(facts), () => path))),
    words: v.optional(exactly(optionals(worded, words))),
    ...optionals(Object.keys(members), (member) => members[member] as v.GenericSchema),
  });
}

/** Of a definition with no known ruleset, only the frame can be judged. */
const schema = v.lazy((input) => {
  const ruleset = findRuleset((input as Data | null)?.ruleset);
  return ruleset
    ? schemaFor(ruleset)
    : v.looseObject(frame(), exactly({}).message as v.ErrorMessage<v.BaseIssue<unknown>>);
});

function unpaired(definition: AdapterDefinition): string[] {
  return rulesetOf(definition)
    .pairs.flatMap(([read, write]) => [[read, write] as const, [write, read] as const])
    .filter(([one, other]) => one in definition && !(other in definition))
    .map(([one, other]) => `${other} is missing, and goes with ${one}`);
}

/** Each fact that we write to the same place as another, with that other. */
export function clashes({ ruleset, paths = {} }: AdapterDefinition): [string, string][] {
  const { facts } = rulesetOf({ ruleset });
  const places = Object.entries(paths)
    .filter(([name]) => facts[name]?.written)
    .map(([name, path]) => ({ name, place: `${facts[name]?.on} ${path}` }));
  return places.flatMap(({ name, place }) => {
    const first = places.find((other) => other.place === place)?.name ?? name;
    return first === name ? [] : [[name, first] as [string, string]];
  });
}

const defined = <T extends object>(fields: T) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;

/** A tidy copy of a definition, or what is wrong with each of its fields. */
export function checkDefinition(input: unknown): { definition?: AdapterDefinition; faults: string[] } {
  const { output, issues } = v.safeParse(schema, input);
  if (issues) return { faults: issues.map((issue) => `${v.getDotPath(issue) ?? "it"} ${issue.message}`) };
  const definition = defined(output as unknown as AdapterDefinition);
  definition.paths = defined(definition.paths ?? {});
  const faults = [
    ...unpaired(definition),
    ...clashes(definition).map(([one, other]) => `paths.${one} is the same as paths.${other}`),
  ];
  return faults.length > 0 ? { faults } : { definition, faults };
}
