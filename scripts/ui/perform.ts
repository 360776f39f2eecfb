/** From a click to an action. */

import { begin, isRepeat } from "../actions/act";
import { idle } from "../actions/queue";
import { odds } from "../actions/situation";
import type { Command } from "../core";
import type { Game } from "../games/game";
import { type Answer, askCommand, type CommandDialog } from "./command-dialog";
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
    if (!dialog) {
      if (!isRepeat(actor, command)) await Promise.all(Object.values(begin(rules, actor, command)));
      return;
    }
    // A refusal is better heard before the form is filled in than after.
    await odds(rules, actor, command);
    await performAsked(rules, actor, dialog, command);
  } finally {
    refreshPanels();
  }
}

/** Acts on a dialog's answer, and tells whether it did. The form stays until then, so a refusal does not empty it. */
export async function performAsked(
  rules: Game,
  actor: Actor,
  dialog: CommandDialog,
  command?: Command,
): Promise<boolean> {
  let shown = Promise.resolve();
  const attempt = ({ command, rollMode }: Answer) => {
    const { committed, written } = begin(rules, actor, command, { rollMode });
    shown = written;
    return committed;
  };
  const answer = await askCommand(rules, actor, dialog, attempt, command);
  await shown;
  return answer !== undefined;
}
