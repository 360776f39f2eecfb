/**
 * What `registerAdapter` takes. docs/api.md is its contract.
 *
 * A path starts at the document, as in `system.abilities.int.mod`. Every path may be left out: the fact is
 * then typed into the panel and kept in our flag. `generic/facts.ts` says what each must lead to.
 */

import type { DolmenwoodAdapter, NeweraAdapter } from "./adapter";
import type { FACTS } from "./generic/facts";

export type NeweraPath = keyof typeof FACTS.newera;
export type DolmenwoodPath = keyof typeof FACTS.dolmenwood;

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
  /** The system's words for the rules' own, as in `{ spellForm: { evo: "elemental" } }`. */
  words?: Partial<Record<"class" | "spellForm" | "spellKind", Record<string, string>>>;
}

export interface DolmenwoodDefinition extends Common {
  ruleset: "dolmenwood";
  paths?: Partial<Record<DolmenwoodPath, string>>;
}

/** The data form, which is all that a GM's set-up or a preset holds. */
export type Definition = NeweraDefinition | DolmenwoodDefinition;

/** The members of an adapter that a definition may replace. */
export type Members<A> = Partial<Omit<A, "id" | "ruleset" | "typed">>;

export type NeweraAdapterDefinition = NeweraDefinition & Members<NeweraAdapter>;
export type DolmenwoodAdapterDefinition = DolmenwoodDefinition & Members<DolmenwoodAdapter>;
export type AdapterDefinition = NeweraAdapterDefinition | DolmenwoodAdapterDefinition;
