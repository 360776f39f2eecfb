/** What Dolmenwood's rules need of a game system. */

import type { Data } from "../../base/module";
import type { SheetDrop, SystemAdapter } from "../../contracts/adapter";
import type { Definition, Members } from "../../contracts/definition";
import type { Integration } from "../../contracts/integration";
import type { DolmenwoodCharacter, Purse, Slots, Total } from "../../core";

/** The slots of one rank, holding the ids of the actor's items. */
export type SheetSlots = Omit<Slots, "held"> & { held: (string | null)[] };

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
  /** Without this, a magician is stocked only for the level that they have. */
  writeLevel?(level: number): Data;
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

export type DolmenwoodDefinition = Definition<"dolmenwood"> & Members<DolmenwoodAdapter>;

export interface DolmenwoodIntegration extends Integration<"dolmenwood"> {
  adapter: DolmenwoodAdapter;
}
