/** The facts that each ruleset needs of a sheet, by the names that a definition's `paths` gives them. */

import type { Class, Form, Kind } from "../../core";
import type { DolmenwoodAdapter, NeweraAdapter } from "../adapter";
import { list, modifier, money, oneOf, prose, text, type Values, whole, yesOrNo } from "./values";

/** Which of a definition's `types` has the fact. */
export type Bearer = "actor" | "spell" | "gear";

export interface Fact<T = unknown> {
  on: Bearer;
  values: Values<T>;
  /**
   * The member of an adapter that reports it. With no path the fact is typed in, unless the definition
   * replaces that member. A fact without one is done without.
   */
  member?: keyof NeweraAdapter | keyof DolmenwoodAdapter;
  /** Whether we write it, so that its path must lead to stored data. */
  written?: boolean;
}

export const FORMS = ["elemental", "divine", "physical", "psionic", "spectral", "temporal"] satisfies Form[];
export const RANKS = [1, 2, 3, 4, 5, 6] as const;

// biome-ignore format: a list of words
const CLASSES = [
  "other", "artificer", "chanter", "delver", "guardian", "investigator", "magus",
  "mercenary", "ranger", "researcher", "sage", "scholar", "witch",
] satisfies Class[];

// biome-ignore format: a list of words
const KINDS = [
  "cantrip", "quick", "standard", "concentrated", "channeled", "long", "ritual", "enchantment",
] satisfies Kind[];

const ofCharacter = <T>(values: Values<T>): Fact<T> => ({ on: "actor", values, member: "character" });
const ofSpell = <T>(member: Fact["member"], values: Values<T>): Fact<T> => ({ on: "spell", values, member });
const optional = <T>(on: Bearer, values: Values<T>): Fact<T> => ({ on, values });
const written = <T>(fact: Fact<T>): Fact<T> => ({ ...fact, written: true });

function each<Name extends string, T>(names: Name[], fact: Fact<T>): Record<Name, Fact<T>> {
  return Object.fromEntries(names.map((name) => [name, fact])) as Record<Name, Fact<T>>;
}

/** Narrow enough to catch most paths that lead to the score instead. */
const ability = ofCharacter(modifier(9));
const energy = written(ofCharacter(whole(-1_000_000, 1_000_000)));
const level = whole(0, 255, 1);

const gear = {
  gearDescription: written(optional("gear", prose)),
  quantity: written(optional("gear", whole(0, 1_000_000, 1))),
};

const newera = {
  intelligence: ability,
  wisdom: ability,
  class: ofCharacter(oneOf("Facts.Class", CLASSES, { initial: "other", otherwise: "other" })),
  level: ofCharacter(level),
  casterLevel: written(ofCharacter(whole(0, 10))),
  energy,
  maxEnergy: energy,
  mindfulness: ofCharacter(whole(0, 255)),
  ...each(
    FORMS.map((form) => `${form}Level` as const),
    written(ofCharacter(whole(0, 10))),
  ),
  ...each(
    FORMS.map((form) => `${form}Modifier` as const),
    ofCharacter(modifier(99)),
  ),
  ...each(["giftedStudent", "levelHeaded", "fastReader"], ofCharacter(yesOrNo)),
  spellLevel: ofSpell("spellLevel", level),
  spellForm: ofSpell(
    "spellForm",
    oneOf("NewEra.Form", ["none", ...FORMS], { initial: "none", otherwise: "none" }),
  ),
  spellRarity: ofSpell("spellFacts", whole(0, 8, 1)),
  spellKind: ofSpell("spellFacts", oneOf("Facts.Kind", KINDS, { initial: "standard" })),
  ...gear,
};

const dolmenwood = {
  intelligence: ability,
  level: { on: "actor", values: level, member: "level" } as Fact<number>,
  ...each(
    RANKS.map((rank) => `slots${rank}` as const),
    { on: "actor", values: whole(0, 255), member: "slots" },
  ),
  gold: written(ofCharacter(money)),
  languages: ofCharacter(list),
  hitPoints: optional("actor", whole(-1_000_000, 1_000_000)),
  spellLevel: written(ofSpell("spellLevel", whole(1, RANKS.length, 1))),
  ...each(["spellRange", "spellDuration"], optional("spell", text)),
  spellDescription: written(optional("spell", prose)),
  ...gear,
};

export const FACTS = { newera, dolmenwood };
