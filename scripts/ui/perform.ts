/** From a click to an action. */

import { act, actNext } from "../actions/act";
import { revision } from "../actions/journal";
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
  // A click made before the running action took effect is a repeat. One made after it is the next step.
  const seen = revision(actor);
  await idle(actor);
  if (revision(actor) !== seen) return;
  try {
    const dialog = event?.shiftKey ? undefined : rules.dialog(actor, command);
    if (!dialog) return void (await act(rules, actor, command));

    // A refusal is better heard before the form is filled in than after.
    await odds(rules, actor, command);
    await performAsked(rules, actor, dialog);
  } finally {
    refreshPanels();
  }
}

/** Acts on a dialog's answer, and tells whether there was one. */
export async function performAsked(rules: Game, actor: Actor, dialog: CommandDialog): Promise<boolean> {
  const answer = await askCommand(rules, actor, dialog);
  if (answer) await actNext(rules, actor, answer.command, answer);
  return answer !== undefined;
}
