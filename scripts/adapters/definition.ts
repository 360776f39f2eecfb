/**
 * The data form of an adapter's definition, which is all that a GM's set-up or a preset holds.
 * docs/api.md is its contract.
 *
 * A path starts at the document, as in `system.abilities.int.mod`. Every path may be left out: the fact is
 * then typed into the panel and kept in our flag.
 */

import type { Form } from "../core";

/** Paths on items, under either ruleset. */
type ItemPath =
  /** A spell's level or rank. Under Dolmenwood's rules, an item whose rank is not 1 to 6 is no spell. */
  | "spellLevel"
  /** HTML, on the gear that carries scripts and books. */
  | "gearDescription"
  /** Of gear. */
  | "quantity";

export type NeweraPath =
  | ItemPath
  // Modifiers, never scores.
  | "intelligence"
  | "wisdom"
  // The rules write these, so each must be stored and not derived.
  | "casterLevel"
  | "energy"
  | "maxEnergy"
  | `${Form}Level`
  // What is added to a check in that form of magic.
  | `${Form}Modifier`
  | "class"
  | "level"
  | "giftedStudent"
  | "mindfulness"
  | "levelHeaded"
  | "fastReader"
  | "spellForm"
  | "spellRarity"
  | "spellKind";

export type DolmenwoodPath =
  | ItemPath
  /** The modifier, never the score. */
  | "intelligence"
  | "level"
  /** How many slots of that rank there are. What they hold is kept in our flag. */
  | `slots${1 | 2 | 3 | 4 | 5 | 6}`
  /** The rules write it, so it must be stored and not derived. */
  | "gold"
  /** A list, a set, or text with commas. */
  | "languages"
  /** Never typed in. Without it, harm disrupts no casting by itself. */
  | "hitPoints"
  // Text, and HTML for the description. Never typed in.
  | "spellRange"
  | "spellDuration"
  | "spellDescription";

interface Common {
  apiVersion: 1;
  /** The game system's id. */
  id: string;
  types: {
    /** The actor types that are characters. */
    actor: string[];
    /** The item types that are spells. If `gear` is among them, only its items that have a level are. */
    spell: string[];
    /** The item type that carries scripts and books. */
    gear: string;
  };
}

export interface NeweraDefinition extends Common {
  ruleset: "newera";
  paths?: Partial<Record<NeweraPath, string>>;
  /**
   * The system's words for the rules' own, as in `{ spellForm: { evo: "elemental" } }`. A spell whose word
   * for its form is in neither has no form.
   */
  words?: Partial<Record<"class" | "spellForm" | "spellKind", Record<string, string>>>;
}

export interface DolmenwoodDefinition extends Common {
  ruleset: "dolmenwood";
  paths?: Partial<Record<DolmenwoodPath, string>>;
}

/** `presets/index.ts` exports `presets`, a list of these. */
export type Definition = NeweraDefinition | DolmenwoodDefinition;
