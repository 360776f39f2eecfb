/**
 * An adapter joins one game system to one ruleset. It reads facts, turns changes into document data and
 * says where panels go. It decides nothing, and no other code knows a `system.*` path.
 */

import type { KnownSpell, NeweraChange, NeweraCharacter, Ruleset, SpellFacts } from "../core";
import type { Data } from "../module";

/** Where a panel goes in one kind of sheet. */
export interface Mount {
  /** The sheet's render hook. */
  hook: string;
  place(root: HTMLElement, panel: HTMLElement): void;
}

export interface SystemAdapter {
  /** The game system's id. */
  id: string;
  ruleset: Ruleset;
  actorSheet: Mount;
  itemSheet: Mount;
  isCharacter(actor: Actor): boolean;
  isSpell(item: { type: string }): boolean;
  /** What the publisher calls this spell, if it is theirs. */
  officialId(spell: Item): string | undefined;
  /** Its level or rank. */
  spellLevel(spell: Item): number;
  /** Whether an item is put away, so that its holder can neither read nor give it. */
  isStored(item: Item): boolean;
  /** Deletes an item from its actor, and leaves the sheet in order. */
  remove(item: Item): Promise<void>;
  /** Reports each of the system's own rests once it is over, with its length if it has one. */
  onRest(callback: (actor: Actor, seconds?: number) => Promise<void>): void;
}

export interface NeweraAdapter extends SystemAdapter {
  ruleset: "newera";
  character(actor: Actor): Omit<NeweraCharacter, "known" | "scripts" | "inCombat" | "state" | "lastAction">;
  spellForm(spell: Item): KnownSpell["form"];
  spellFacts(spell: Item): Pick<SpellFacts, "rarity" | "kind">;
  /** The actor update for a change to one of the sheet's numbers. */
  write(change: Exclude<NeweraChange, { type: "state" | "spell" }>): Data;
  /** The data of a plain item to carry a script, less its name. `description` is HTML. */
  scriptItem(description: string): Data;
  isBlankScript(item: Item): boolean;
  /** The updates that part one blank script from its stack: for the one, and for the rest if any. */
  takeBlank(item: Item): { one: Data; rest?: Data };
  /** Sends the system's own way of learning to `open`. */
  redirectLearning(open: (actor: Actor) => void): void;
}

export type Adapter = NeweraAdapter;
