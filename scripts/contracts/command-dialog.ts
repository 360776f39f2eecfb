import type { Command } from "../core";
import type { Dialog } from "../ui/dialog";

/** What is asked before a command. */
export interface CommandDialog<C = Command> extends Omit<Dialog<C>, "attempt"> {
  /** Whether to show odds and ask for a roll mode. */
  rolls?: boolean;
}
