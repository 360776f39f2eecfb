/** The dialog before a command, which weighs the command as it is filled in. */

import { entriesOf } from "../../base/module";
import { say } from "../../base/words";
import type { CommandDialog } from "../../contracts/command-dialog";
import type { Integration } from "../../contracts/integration";
import type { Command, Degree, Odds } from "../../core";
import { audience, odds } from "../../engine/actions/situation";
import { rollModeOf } from "../../engine/cards/audience";
import { currentRollMode, ROLL_MODES, type RollMode } from "../../foundry/chat";
import { isHidden } from "../../foundry/visibility";
import type { DurationFields } from "../../ui/dialog";
import { ask, durationField, readDuration } from "../../ui/dialog";
import { render } from "../../ui/templates";

export interface Answer {
  command: Command;
  rollMode: RollMode | undefined;
}

/**
 * The mode that the card would have by itself, and the modes that this user may choose instead. `command` is the
 * one that the dialog is about, if that is known before it is filled in.
 */
async function rollModes(integration: Integration, actor: Actor, command: Command | undefined) {
  const modeWith = async (rollMode?: RollMode) =>
    command && audience(integration, actor, command, { rollMode }).then(rollModeOf, () => undefined);
  const usual = (await modeWith()) ?? (isHidden(actor) ? "gm" : currentRollMode());
  return { usual, choices: (await modeWith("public")) === "blind" ? [usual] : ROLL_MODES };
}

export async function askCommand(
  integration: Integration,
  actor: Actor,
  dialog: CommandDialog,
  attempt: (answer: Answer) => Promise<void>,
  command?: Command,
): Promise<Answer | undefined> {
  const { usual, choices } = await rollModes(integration, actor, command);
  const modes = choices.map((mode) => ({ mode, label: say(`RollMode.${mode}`), selected: mode === usual }));
  return ask<Answer>(
    actor.uuid,
    {
      ...dialog,
      title: say("About", { name: actor.name, message: dialog.title }),
      holder: actor.uuid,
      attempt,
      read: (form) => ({
        command: dialog.read(form),
        rollMode: ROLL_MODES.find((mode) => mode !== usual && mode === form.rollMode),
      }),
      preview: async ({ command }) => {
        const chances = await odds(integration, actor, command);
        if (!dialog.rolls) return dialog.preview?.(command) ?? "";
        return chances ? drawOdds(chances) : render("question", { text: say("Refusal.secret-odds") });
      },
    },
    // The cards of a hidden actor go to the GMs, so this is where the GM can have one shown.
    dialog.rolls || isHidden(actor) ? await render("roll-mode", { modes }) : "",
  );
}

function drawOdds({ criticalFailure, failure, success, criticalSuccess }: Odds): Promise<string> {
  const all = { "critical-success": criticalSuccess, success, failure, "critical-failure": criticalFailure };
  const shown = criticalSuccess + criticalFailure > 0 ? all : { success, failure };
  const degrees = entriesOf<Degree, number>(shown).map(([degree, chance]) => ({
    degree,
    chance,
    label: say(`Degree.${degree}`),
  }));
  return render("odds", { degrees, chance: success + criticalSuccess });
}

export function passTimeDialog<C extends Command & { seconds: number }>(command: C): CommandDialog<C> {
  return {
    title: say("Time.Pass"),
    icon: "fa-solid fa-hourglass-half",
    submit: say("Time.Pass"),
    template: "duration-field",
    context: { label: say("Time.HowLong"), ...durationField(command.seconds) },
    read: (form: DurationFields) => ({ ...command, seconds: readDuration(form) }),
  };
}
