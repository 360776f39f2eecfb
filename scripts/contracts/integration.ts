/** What a ruleset supplies once it is joined to a game system. */

import type { Data } from "../base/module";
import type { Command, RecordOf, Ruleset, Rulesets } from "../core";
import type { Setting } from "../foundry/settings";
import type { PanelContent } from "../ui/panel";
import type { Scratch, SystemAdapter } from "./adapter";
import type { Check } from "./checks";
import type { CommandDialog } from "./command-dialog";
import type { Desk } from "./desk";
import type { PageSection } from "./room-page";
import type { Treasure } from "./treasure";
import type { Write } from "./writes";

/** The documents that a command names, by UUID. */
export type Named = ReadonlyMap<string, unknown>;

/** What a record comes to in Foundry: one update of the actor, and the writes to other documents. */
export interface Writes {
  changes: Data;
  /** Those paths of `changes` that hold gold, energy and the like. */
  amounts: string[];
  writes: Write[];
}

/** A script or a book, taken apart. */
export interface Holder {
  kind: "script" | "book";
  id: string;
  facts: Data;
  /** By key, what the holder itself says about each of its spells. */
  spells: Record<string, Data>;
  capacity?: number;
}

/** What is left of a library entry once its secrets are taken out. */
export interface Sight {
  title: string;
  /** The keys of the spells whose names and descriptions can be read. */
  legible: string[];
  /** Those of a spell's facts that are hidden. */
  hidden: ("level" | "form" | "rarity")[];
}

/** What a character takes to another world, besides their times. */
export interface Luggage<R extends Ruleset> {
  /** Gives what `unpack` will need, and the update that puts anything more on the exported actor. */
  pack(actor: Actor): { packed: unknown; changes: Data };
  /** `oldUuid` is the actor's in the world that it left. */
  unpack(actor: Actor, state: Rulesets[R]["state"], packed: unknown, oldUuid: string): Rulesets[R]["state"];
}

/** How a game's items become library entries, and come back. */
export interface LibraryMapping {
  /** What the rules need to know of a spell. It works on plain data as on an item. */
  spellFacts(spell: Item): Data & { level: number };
  /** Nothing, unless the item is a script or a book. */
  holder(item: Item): Holder | undefined;
  /** The update that makes a plain item that holder again. The spells are unsaved, and stamped. */
  rebuild(holder: Holder, spells: Item[]): Data;
  /** What players may be told of a spell, or of the spells in a holder, which is named `title`. */
  sight(title: string, holder: Holder | undefined, spells: Record<string, Data>): Sight;
  /** The data of new items that carry these spells: a script for each, or as few books as will hold them. */
  wrap(spells: Item[]): Data[];
  /** The same as books of this name, in a game that has books. */
  bind?(spells: Item[], name: string): Data[];
  /** The update that has a character's own state follow these spells, which have been corrected. */
  restated?(actor: Actor, spells: Item[]): Data;
}

/** A spell whose words this user may read. */
export interface ReadableSpell {
  key: string;
  name: string;
  /** It refuses if the copy has been lost. */
  copy(): Data;
}

/** What only a GM needs of a game, and so is loaded on demand. */
export interface GmTools {
  desk: Desk;
  treasure: Treasure;
  /** The sections of a character's page in the reading room, besides the spells that they know. */
  roomPage(actor: Actor): PageSection[];
  /** The checks that play the game's main job on a scratch character. */
  mainJob(scratch: Scratch): Check[];
}

/** A ruleset's Foundry side, which is the same on every system: its flags, items, panel and dialogs. */
export interface Integration<R extends Ruleset = Ruleset> {
  /** Also the name of the actor flag that holds a character's state. */
  ruleset: R;
  adapter: SystemAdapter;
  clockKept: Setting<boolean>;
  settings: Setting<unknown>[];
  house(): Rulesets[R]["house"];
  /** The UUIDs to load before the command is judged. */
  references(actor: Actor, command: Command<R>): unknown[];
  character(actor: Actor, command: Command<R> | undefined, named: Named): Rulesets[R]["character"];
  writes(actor: Actor, record: RecordOf<R>, named: Named): Writes;
  /**
   * The changes that do what `wanted` was to do, to an item that has been edited since, or nothing if it has no room
   * for them. `intent` is what the game put in the write.
   */
  mergeEdit?(item: Data, wanted: Data, intent: unknown): Data | undefined;
  /** Clean HTML to follow the card. */
  appendix?(actor: Actor, record: RecordOf<R>, named: Named): Promise<string>;
  panel(actor: Actor): PanelContent;
  /** What to ask before a command, if anything. */
  dialog(actor: Actor, command: Command<R>): CommandDialog<Command<R>> | undefined;
  /** What else this user can do to an actor, whether or not it is a character. */
  actorTools?(actor: Actor): { label: string; run(): Promise<void> }[];
  /** The spells that the core's projection shows this user on a character, a script or a book. */
  readableSpells(holder: Actor | Item | ChatMessage): ReadableSpell[];
  /** The ids of the sources whose spells any player may read and draw on. */
  openSources?(): string[];
  libraryMapping: LibraryMapping;
  luggage?: Luggage<R>;
  /** Moves the world's clock, with no question to the GM about what that meant for those `served`: by default, anyone. */
  moveClock(seconds: number, served?: string[]): Promise<unknown>;
  /** The id of the last action, if this command replaces that action's result as an undo would. */
  overturns?(command: Command<R>): string | undefined;
  /** The codes of the refusals which say that a button on a card has had its answer for good. */
  finalRefusals?: string[];
  gmTools(): Promise<GmTools>;
  /** Registers the game's own hooks. */
  install(): void;
  scriptData?(spell: Item): Data;
  plan?(actor: Actor, wanted: unknown): { next: Command<R> | null; expected: number };
  bookData?(contents: { name?: string; language?: string; spells?: Item[] }): Data;
}
