/** The dialog before a command, which weighs the command as it is filled in. */

import { odds } from "../actions/situation";
import type { Command, Odds } from "../core";
import { currentRollMode, ROLL_MODES, type RollMode } from "../foundry/chat";
import type { Game } from "../games/game";
import { say } from "../words";
import { ask, type Dialog, durationField, readDuration } from "./dialog";
import { render } from "./templates";

export interface CommandDialog<C = Command> extends Omit<Dialog<C>, "attempt"> {
  /** Whether to show odds and ask for a roll mode. */
  rolls?: boolean;
}

export interface Answer {
  command: Command;
  rollMode: RollMode | undefined;
}

export async function askCommand(
  rules: Game,
  actor: Actor,
  dialog: CommandDialog,
): Promise<Answer | undefined> {
  const modes = ROLL_MODES.map((mode) => ({
    mode,
    label: say(`RollMode.${mode}`),
    selected: mode === currentRollMode(),
  }));
  return ask<Answer>(
    actor.uuid,
    {
      ...dialog,
      title: say("About", { name: actor.name, message: dialog.title }),
      read: (form) => ({
        command: dialog.read(form),
        rollMode: ROLL_MODES.find((mode) => mode === form.get("rollMode")),
      }),
      preview: async ({ command }) => {
        const chances = await odds(rules, actor, command);
        return dialog.rolls ? drawOdds(chances) : (dialog.preview?.(command) ?? "");
      },
    },
    dialog.rolls ? await render("roll-mode", { modes }) : "",
  );
}

function drawOdds({ criticalFailure, failure, success, criticalSuccess }: Odds): Promise<string> {
  const all = { "critical-success": criticalSuccess, success, failure, "critical-failure": criticalFailure };
  const shown = criticalSuccess + criticalFailure > 0 ? all : { success, failure };
  const degrees = Object.entries(shown).map(([degree, chance]) => ({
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
    read: (form) => ({ ...command, seconds: readDuration(form) }),
  };
}
