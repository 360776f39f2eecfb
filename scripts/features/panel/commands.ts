/** From a click to an action. */

import { idle } from "../../base/queue";
import type { CommandDialog } from "../../contracts/command-dialog";
import type { Integration } from "../../contracts/integration";
import type { Command } from "../../core";
import { begin, isRepeat } from "../../engine/actions/act";
import { odds } from "../../engine/actions/situation";
import { refreshPanels } from "../../ui/panel";
import { type Answer, askCommand } from "./command-dialog";

/** Asks what the command's dialog asks, unless Shift is held, and acts. */
export async function giveCommand(
  integration: Integration,
  actor: Actor,
  command: Command,
  event?: MouseEvent,
): Promise<void> {
  if (isRepeat(actor, command)) return;
  try {
    // A dialog shows the character as the actions before it have left them.
    if (!event?.shiftKey) await idle(actor);
    const dialog = event?.shiftKey ? undefined : integration.dialog(actor, command);
    if (!dialog) {
      if (!isRepeat(actor, command)) await Promise.all(Object.values(begin(integration, actor, command)));
      return;
    }
    // A refusal is better heard before the form is filled in than after.
    await odds(integration, actor, command);
    await askAndGive(integration, actor, dialog, command);
  } finally {
    refreshPanels();
  }
}

/** Acts on a dialog's answer, and tells whether it did. The form stays until then, so a refusal does not empty it. */
export async function askAndGive(
  integration: Integration,
  actor: Actor,
  dialog: CommandDialog,
  command?: Command,
): Promise<boolean> {
  let shown = Promise.resolve();
  const attempt = ({ command, rollMode }: Answer) => {
    const { committed, written } = begin(integration, actor, command, { rollMode });
    shown = written;
    return committed;
  };
  const answer = await askCommand(integration, actor, dialog, attempt, command);
  await shown;
  return answer !== undefined;
}
