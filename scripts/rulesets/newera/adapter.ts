/** What NewEra's rules need of a game system. */

import type { Data } from "../../base/module";
import type { SystemAdapter } from "../../contracts/adapter";
import type { Definition, Members } from "../../contracts/definition";
import type { Integration } from "../../contracts/integration";
import type { KnownSpell, NeweraChange, NeweraCharacter, Secrecy, SpellFacts } from "../../core";

export interface NeweraAdapter extends SystemAdapter {
  ruleset: "newera";
  character(
    actor: Actor,
  ): Omit<
    NeweraCharacter,
    "known" | "scripts" | "inCombat" | "state" | "lastAction" | "knowsTranscribe" | "hasBlank" | "original"
  >;
  spellForm(spell: Item): KnownSpell["form"];
  spellFacts(spell: Item): Pick<SpellFacts, "rarity" | "kind">;
  /** How much of a spell the system keeps from players. */
  spellSecrecy(spell: Item): Secrecy;
  /** The actor update for a change to one of the sheet's numbers. */
  write(change: Exclude<NeweraChange, { type: "state" | "spell" | "script" }>): Data;
  /** The update that keeps a typed modifier in step with a skill that has been honed. */
  followHoning(actor: Actor, changes: NeweraChange[]): Data;
  /** The data of a plain item to carry a script, less its name. `description` is HTML. */
  scriptItem(description: string): Data;
  /** The same for a book of scripts. */
  bookItem(description: string): Data;
  /** The update that gives a script the picture and the rarity of its spell or, with none, of a script that tells nothing. */
  scriptLook(spell?: Item): Data;
  isBlankScript(item: Item): boolean;
  isBlankBook(item: Item): boolean;
  /** Whether it is the spell with which scripts are written. */
  isTranscribe(spell: Item): boolean;
  /** The updates that part one blank script or book from its stack: for the one, and for the rest if any. */
  takeBlank(item: Item): { one: Data; rest?: Data };
  /** Sends the system's own way of learning to `open`. */
  redirectLearning?(open: (actor: Actor) => void): void;
}

export type NeweraDefinition = Definition<"newera"> & Members<Omit<NeweraAdapter, "followHoning">>;

export interface NeweraIntegration extends Integration<"newera"> {
  adapter: NeweraAdapter;
}
