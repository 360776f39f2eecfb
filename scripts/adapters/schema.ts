/** Checking a definition. Its faults are told in English, since packages register before `lang/` is loaded. */

import * as v from "valibot";
import type { Ruleset } from "../core";
import type { Data } from "../module";
import type { DolmenwoodAdapter, NeweraAdapter, SystemAdapter } from "./adapter";
import type { AdapterDefinition, Members } from "./definition";
import { FACTS, type Fact } from "./generic/facts";
import { isPath, tidyPath } from "./generic/paths";

const mustBe = (what: string) => (issue: v.BaseIssue<unknown>) => `must be ${what}, not ${issue.received}`;

/** Unlike `strictObject`, it goes on past the first unknown field. */
function exactly<const Entries extends v.ObjectEntries>(entries: Entries) {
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
const fn = v.function(mustBe("a function"));
const path = v.pipe(
  name,
  v.transform(tidyPath),
  v.check(isPath, mustBe('a data path such as "system.level"')),
);
const mount = exactly({ hook: name, place: fn, isReduced: v.optional(fn) });

type Schemas<A, Besides = object> = Record<Exclude<keyof Members<A>, keyof Besides>, v.GenericSchema>;

const shared: Schemas<SystemAdapter> = {
  actorSheet: mount,
  itemSheet: mount,
  scratch: exactly({ actor: data, spell: data, gear: data, methods: texts, selectors: texts }),
  stowed: data,
  ...{ isCharacter: fn, isSpell: fn, officialId: fn, spellLevel: fn },
  ...{ isStored: fn, hasInventory: fn, remove: fn, onRest: fn },
};

const MEMBERS: { newera: Schemas<NeweraAdapter>; dolmenwood: Schemas<DolmenwoodAdapter> } = {
  newera: {
    ...shared,
    ...{ character: fn, write: fn, spellForm: fn, spellFacts: fn, spellSecrecy: fn },
    ...{ scriptItem: fn, isBlankScript: fn, takeBlank: fn, redirectLearning: fn },
  },
  dolmenwood: {
    ...shared,
    ...{ character: fn, writePurse: fn, level: fn, slots: fn, writeSlots: fn, hitPoints: fn },
    ...{ spellItem: fn, spellText: fn, bookItem: fn, isPlainItem: fn, quantity: fn, writeQuantity: fn },
    ...{ onSheetDrop: fn, onSlotClick: fn, onDeclaration: fn, writeDeclaration: fn, standingInitiative: fn },
    effects: exactly({ available: fn, item: fn, write: fn, holds: fn, saveTarget: v.optional(fn) }),
  },
};

/** Replacing one without the other would write a number where it is never read. */
const PAIRS: Record<Ruleset, [string, string][]> = {
  newera: [["character", "write"]],
  dolmenwood: [
    ["character", "writePurse"],
    ["slots", "writeSlots"],
    ["quantity", "writeQuantity"],
  ],
};

const frame = {
  apiVersion: v.literal(1, mustBe("1")),
  id: name,
  ruleset: v.picklist(Object.keys(FACTS), mustBe('"newera" or "dolmenwood"')),
  types: exactly({ actor: names, spell: names, gear: name }),
};

function schemaFor(ruleset: Ruleset) {
  const facts: Record<string, Fact> = FACTS[ruleset];
  const members: Record<string, v.GenericSchema> = MEMBERS[ruleset];
  const optionsOf = (fact: string) => (facts[fact]?.values.options ?? []) as string[];
  const worded = Object.keys(facts).filter((fact) => optionsOf(fact).length > 0);
  const words = (fact: string) =>
    v.record(
      v.string(),
      v.picklist(optionsOf(fact), mustBe(optionsOf(fact).join(" or "))),
      mustBe("an object"),
    );
  return exactly({
    ...frame,
    paths: v.optional(exactly(optionals(Object.keys(facts), () => path))),
    words: v.optional(exactly(optionals(worded, words))),
    ...optionals(Object.keys(members), (member) => members[member] as v.GenericSchema),
  });
}

/** Of a definition with no known ruleset, only the frame can be judged. */
const schema = v.lazy((input) => {
  const ruleset = (input as Data | null)?.ruleset;
  return ruleset === "newera" || ruleset === "dolmenwood"
    ? schemaFor(ruleset)
    : v.looseObject(frame, exactly({}).message as v.ErrorMessage<v.BaseIssue<unknown>>);
});

function unpaired(definition: AdapterDefinition): string[] {
  return PAIRS[definition.ruleset]
    .flatMap(([read, write]) => [[read, write] as const, [write, read] as const])
    .filter(([one, other]) => one in definition && !(other in definition))
    .map(([one, other]) => `${other} is missing, and goes with ${one}`);
}

/** Each fact that we write to the same place as another, with that other. */
export function clashes({ ruleset, paths = {} }: AdapterDefinition): [string, string][] {
  const facts: Record<string, Fact> = FACTS[ruleset];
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
