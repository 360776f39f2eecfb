/**
 * An adapter joins one game system to one ruleset. It reads facts, turns changes into document data and
 * says where panels go. It decides nothing, and no other code knows a `system.*` path.
 */

import type { Data } from "../base/module";
import type { KeyPart } from "../base/words";
import type { Ruleset } from "../core";
import type { Mount } from "../ui/mounting";
import type { SpellLayout } from "./spell-layout";

/** The flag that stamps a spell with its key, and the one in which a script or a book holds its spells. */
export const [KEY_FLAG, COPIES_FLAG] = ["key", "spells"];

/** What "Check this world" works with. Document data is given less its name. */
export interface Scratch {
  /** A gifted caster of low level, with no spells. */
  actor: Data;
  /** One of the lowest level. */
  spell: Data;
  /** Any plain item. */
  gear: Data;
  /** The actor's methods that the adapter wraps. */
  methods: string[];
  /** What the adapter looks for in that caster's sheet, beside the panel's place. */
  selectors: string[];
}

/** A kind of value that a fact can have. */
export interface Values<T> {
  /** How it is typed in. */
  control: "text" | "checkbox" | "select";
  /** What an empty field means. */
  initial: T;
  /** Gives nothing for a value that will not do. */
  parse(raw: unknown): T | undefined;
  print(value: T): string;
  /** What would do, to end a sentence. */
  wanted(): string;
  /** All the values of a `select`. */
  options?: readonly T[];
}

/** A fact's name is also that of its label in `lang/`. */
export type FactName = KeyPart<"Facts.Names.">;

/** Which of a definition's `types` has the fact. */
export type Bearer = "actor" | "spell" | "gear";

export interface Fact<T = unknown> {
  on: Bearer;
  values: Values<T>;
  /**
   * The member of an adapter that reports it. With no path the fact is typed in, unless the definition
   * replaces that member. A fact without one is done without.
   */
  member?: string;
  /** Whether we write it, so that its path must lead to stored data. */
  written?: boolean;
  /** The name under `Facts.Names` in `lang/`, if it is not its own. */
  label?: FactName;
}

/** A fact that the sheet has no place for, and that users type into our panel. */
export interface TypedFact extends Pick<Fact, "on" | "values"> {
  name: string;
  label(): string;
}

/** What comes of facts being typed in. */
export interface Typing {
  facts: TypedFact[];
  /** Whether spells are told apart by name alone, because their levels are typed in or have been read from elsewhere. */
  ignoresLevel: boolean;
  /** An item that could be a spell is one once it has a level. */
  couldBeSpell(item: Item): boolean;
  /** Whether nobody has said what level a spell has. */
  lacksLevel(spell: Item): boolean;
}

export interface SystemAdapter {
  /** The game system's id. */
  id: string;
  ruleset: Ruleset;
  /** Without these, panels open from a sheet's header alone. */
  actorSheet?: Mount;
  itemSheet?: Mount;
  /** It follows from the definition. */
  typed: Typing;
  scratch?: Scratch;
  isCharacter(actor: Actor): boolean;
  isSpell(item: { type: string }): boolean;
  /** What the publisher calls this spell, if it is theirs. */
  officialId(spell: Item): string | undefined;
  /** Its level or rank. */
  spellLevel(spell: Item): number;
  spellLayout(): SpellLayout;

  /** Whether an item is put away, so that its holder can neither read nor give it. */
  isStored(item: Item): boolean;
  /** Whether the actor can carry things. Without this, all can. */
  hasInventory?(actor: Actor): boolean;
  /** The date of a time on the world's clock, where the system has a calendar. */
  date?(time: number): string | undefined;
  /** The update that puts an item among its new holder's loose gear. */
  stowed?: Data;
  /** Deletes an item that has been handed over, or a bonus that has ended, and leaves the sheet in order. */
  remove(item: Item): Promise<void>;
  /**
   * Reports each of the system's own rests once it is over, with its length if it has one.
   * Without this, the panel has a button.
   */
  onRest?(callback: (actor: Actor, seconds?: number) => Promise<void>): void;
}

/** An item on its way onto an actor's sheet. */
export interface SheetDrop {
  actor: Actor;
  item: Item;
  /** The update that puts gear in the part of the inventory where it was dropped. */
  placing: Data;
}
