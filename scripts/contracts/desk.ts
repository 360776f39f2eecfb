/** What a game brings to the GM's desk. */

import type { Command, RecordOf, Ruleset, Rulesets } from "../core";
import type { CommandDialog } from "./command-dialog";

export const DESK_ICON = "fa-solid fa-table-list";

/** One thing that a character has in hand, such as a trance, a project or a bar. */
export interface Entry {
  /** A Font Awesome name, without its prefix. */
  icon: string;
  text: string;
  /** Those that the text names. */
  spells?: { key: string; name: string }[];
  tag?: string;
  detail?: string;
  progress?: { value: number; max: number };
  /** Why it cannot go on. */
  obstacle?: string | undefined;
  buttons?: { label: string; command: Command }[];
}

export interface Status {
  /** Whether the character can learn spells at all. */
  caster: boolean;
  entries: Entry[];
  /** What waits for the GM's answer. */
  requests: Entry[];
}

/** A button above the rows. */
export interface Tool {
  label: string;
  icon: string;
  hint: string;
  run(actors: Actor[], desk: Desk): Promise<void>;
}

export interface Desk<R extends Ruleset = Ruleset> {
  /** What a row says when there is nothing in hand. */
  idle: string;
  status(view: Rulesets[R]["view"], actor: Actor): Status;
  /** In sentences, what an action that takes time, and its sequels, come to. */
  outlook(records: RecordOf<R>[], after: Rulesets[R]["view"]): string[];

  correction(actor: Actor): CommandDialog<Command<R>>;
  /** These are given the ticked characters. */
  forChosen: Tool[];
  /** These are given everyone whom the desk follows. */
  forAll: Tool[];
}
