/**
 * What `registerAdapter` takes. docs/api.md is its contract.
 *
 * A path starts at the document, as in `system.abilities.int.mod`. Every path may be left out: the fact is
 * then typed into the panel and kept in our flag. Each ruleset's `facts.ts` says what each must lead to.
 */

import type { Ruleset } from "../core";
import type { SystemAdapter } from "./adapter";

/** The data form, which is all that a GM's set-up or a preset holds. */
export interface Definition<R extends Ruleset = Ruleset> {
  apiVersion: 1;
  /** The game system's id. */
  id: string;
  ruleset: R;
  types: {
    /** The actor types that are characters. */
    actor: string[];
    /** The item types that are spells. If `gear` is among them, only its items that have a level are. */
    spell: string[];
    /** The item type that carries scripts and books. */
    gear: string;
  };
  /** By the name of each fact. */
  paths?: Record<string, string>;
  /** For a fact that is one of several words, the system's own, as in `{ spellForm: { evo: "elemental" } }`. */
  words?: Record<string, Record<string, string>>;
}

/** The members of an adapter that a definition may replace. */
export type Members<A> = Partial<Omit<A, "id" | "ruleset" | "typed">>;

export type AdapterDefinition = Definition & Members<SystemAdapter>;
