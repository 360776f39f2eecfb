import type { SystemAdapter } from "../adapters/adapter";
import type { Command, RecordOf, Ruleset, Rulesets, StoredFormats } from "../core";
import type { Data } from "../module";
import type { Setting } from "../settings";
import type { CommandDialog } from "../ui/command-dialog";
import type { PanelContent } from "../ui/panel";
import type { Write } from "../writing/writes";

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
  unpack(actor: Actor, state: StoredFormats[R], packed: unknown, oldUuid: string): StoredFormats[R];
}

/** How a game's items become library entries, and come back. */
export interface Stocking {
  /** What the rules need to know of a spell. It works on plain data as on an item. */
  spellFacts(spell: Item): Data;
  /** Nothing, unless the item is a script or a book. */
  holder(item: Item): Holder | undefined;
  /** The update that makes a plain item that holder again. The spells are unsaved, and stamped. */
  rebuild(holder: Holder, spells: Item[]): Data;
  /** What players may be told of a spell, or of the spells in a holder, which is named `title`. */
  sight(title: string, holder: Holder | undefined, spells: Record<string, Data>): Sight;
  /** The data of a new script or book that holds one spell. */
  wrap(spell: Item): Data;
}

/** A ruleset's Foundry side, which is the same on every system: its flags, items, panel and dialogs. */
export interface Game<R extends Ruleset = Ruleset> {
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
  stocking: Stocking;
  luggage?: Luggage<R>;
  /** Moves the world's clock, with no question to the GM about what that meant for those `served`: by default, anyone. */
  moveClock(seconds: number, served?: string[]): Promise<unknown>;
  /** Registers the game's own hooks. */
  install(): void;
  scriptData?(spell: Item): Data;
  bookData?(contents: { name?: string; language?: string; spells?: Item[] }): Data;
}
