/**
 * An adapter joins one game system to one ruleset. It reads facts, turns changes into document data and
 * says where panels go. It decides nothing, and no other code knows a `system.*` path.
 */

import type {
  DolmenwoodCharacter,
  KnownSpell,
  NeweraChange,
  NeweraCharacter,
  Purse,
  Ruleset,
  Secrecy,
  Slots,
  SpellFacts,
  Total,
} from "../core";
import type { Data } from "../module";
import type { Fact } from "./generic/facts";

/** Where a panel goes in one kind of sheet. */
export interface Mount {
  /** The sheet's render hook. */
  hook: string;
  place(root: HTMLElement, panel: HTMLElement): void;
  /** Whether the system shows this document on a reduced sheet, which has no place for a panel. */
  isReduced?(document: Actor | Item): boolean;
}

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
  /** The update that keeps a typed modifier in step with a skill that has been honed. */
  follow?(actor: Actor, changes: NeweraChange[]): Data;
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
  /** Whether an item is put away, so that its holder can neither read nor give it. */
  isStored(item: Item): boolean;
  /** Whether the actor's sheet lists what it carries. Without this, all do. */
  hasInventory?(actor: Actor): boolean;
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

export interface NeweraAdapter extends SystemAdapter {
  ruleset: "newera";
  character(actor: Actor): Omit<NeweraCharacter, "known" | "scripts" | "inCombat" | "state" | "lastAction">;
  spellForm(spell: Item): KnownSpell["form"];
  spellFacts(spell: Item): Pick<SpellFacts, "rarity" | "kind">;
  /** How much of a spell the system keeps from players. */
  spellSecrecy(spell: Item): Secrecy;
  /** The actor update for a change to one of the sheet's numbers. */
  write(change: Exclude<NeweraChange, { type: "state" | "spell" }>): Data;
  /** The data of a plain item to carry a script, less its name. `description` is HTML. */
  scriptItem(description: string): Data;
  isBlankScript(item: Item): boolean;
  /** The updates that part one blank script from its stack: for the one, and for the rest if any. */
  takeBlank(item: Item): { one: Data; rest?: Data };
  /** Sends the system's own way of learning to `open`. */
  redirectLearning?(open: (actor: Actor) => void): void;
}

/** The slots of one rank, holding the ids of the actor's items. */
export type SheetSlots = Omit<Slots, "held"> & { held: (string | null)[] };

/** An item on its way onto an actor's sheet. */
export interface SheetDrop {
  actor: Actor;
  item: Item;
  /** The update that puts gear in the part of the inventory where it was dropped. */
  placing: Data;
}

/** A click on one of the sheet's own buttons for arcane spells. An empty slot names no spell. */
export type SlotClick =
  | { type: "memorise"; actor: Actor; spell?: Item }
  | { type: "cast"; actor: Actor; spell: Item; slot: number; event: MouseEvent };

/** Items that carry bonuses to the sheet. */
export interface Effects {
  /** Whether this version of the system has them. */
  available(): boolean;
  /** The data of one that never expires, less its name and its bonuses. */
  item(): Data;
  /** The update that gives it these bonuses, of which there is at least one. */
  write(totals: Total[]): Data;
  holds(effect: Item, totals: Total[]): boolean;
  /** The number that a save against spells must reach, for "Check this world". */
  saveTarget?(actor: Actor): number;
}

export interface DolmenwoodAdapter extends SystemAdapter {
  ruleset: "dolmenwood";
  character(actor: Actor): Pick<DolmenwoodCharacter, "intelligence" | "hasClass" | "languages" | "purse">;
  /** Of any actor, since a monster can be a mentor. */
  level(actor: Actor): number;
  slots(actor: Actor): SheetSlots[];
  /** Actor updates. */
  writeSlots(rank: number, held: SheetSlots["held"]): Data;
  writePurse(purse: Purse): Data;
  /** The data of a new spell, less its name. `description` is HTML. */
  spellItem(rank: number, description: string): Data;
  /** A spell's range and duration as the sheet words them, and its description as unchecked HTML. */
  spellText(spell: Data): { range: string; duration: string; description: string };
  /** The data of a plain item to carry a spell book, less its name. `description` is HTML. */
  bookItem(description: string): Data;
  /** Whether it is of the type that carries books. */
  isPlainItem(item: { type: string }): boolean;
  /** The quantity in an item or in an update to one, and 1 where there is none. */
  quantity(item: object): number;
  writeQuantity(count: number): Data;
  /** Offers plain items and spells to `take` before the sheet, which never sees those that it takes. */
  onSheetDrop(take: (drop: SheetDrop) => boolean): void;
  /** Whether the tracker keeps or rerolls initiative by itself at each new round. */
  standingInitiative(): boolean;
  /** Of an actor, or in an update to one. */
  hitPoints(holder: Actor | Data): number | undefined;
  /** The update, if one is needed, that sets or clears the tracker's mark for magic and no other. */
  writeDeclaration(combatant: Combatant, magic: boolean): Data | undefined;
  /** Reports each declaration that this user changes in the tracker, and whether it is now magic. */
  onDeclaration?(callback: (actor: Actor, magic: boolean) => void): void;
  /** The system does not hear a click for which `take` returns true. */
  onSlotClick?(take: (click: SlotClick) => boolean): void;
  effects?: Effects;
}

export type Adapter = NeweraAdapter | DolmenwoodAdapter;
