/** From a click to an action. */

import { act, isRepeat } from "../actions/act";
import { idle } from "../actions/queue";
import { odds } from "../actions/situation";
import type { Command } from "../core";
import type { Game } from "../games/game";
import { askCommand, type CommandDialog } from "./command-dialog";
import { refreshPanels } from "./panel";

/** Asks what the command's dialog asks, unless Shift is held, and acts. */
export async function perform(
  rules: Game,
  actor: Actor,
  command: Command,
  event?: MouseEvent,
): Promise<void> {
  if (isRepeat(actor, command)) return;
  try {
    // A dialog shows the character as the actions before it have left them.
    if (!event?.shiftKey) await idle(actor);
    const dialog = event?.shiftKey ? undefined : rules.dialog(actor, command);
    if (!dialog) return void (isRepeat(actor, command) || (await act(rules, actor, command)));
    // A refusal is better heard before the form is filled in than after.
    await odds(rules, actor, command);
    await performAsked(rules, actor, dialog, command);
  } finally {
    refreshPanels();
  }
}

/** Acts on a dialog's answer, and tells whether there was one. */
export async function performAsked(
  rules: Game,
  actor: Actor,
  dialog: CommandDialog,
  command?: Command,
): Promise<boolean> {
  const answer = await askCommand(rules, actor, dialog, command);
  if (answer) await act(rules, actor, answer.command, { rollMode: answer.rollMode });
  return answer !== undefined;
}
