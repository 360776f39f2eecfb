/** What is asked before each NewEra command. */

import { alphabetical } from "../../base/text";
import { say } from "../../base/words";
import type { CommandDialog } from "../../contracts/command-dialog";
import { type Ability, type Circumstances, type Command, core } from "../../core";
import { view } from "../../engine/actions/situation";
import { passTimeDialog } from "../../features/panel/command-dialog";
import { render } from "../../ui/templates";
import type { NeweraIntegration } from "./adapter";
import { neweraCore } from "./core";

type NeweraDialog = CommandDialog<Command<"newera">>;

const ABILITIES: Ability[] = ["intelligence", "wisdom"];

const inMinutes = (seconds: number) => seconds / 60;
const readMinutes = ({ minutes }: { minutes: number | null }) => Math.round((minutes ?? 0) * 60);

type RollFields = { modifier: number | null; minutes: number | null; ability: Ability } & Record<
  "advantage" | "disadvantage" | "interrupted",
  boolean
>;

function readCircumstances(form: RollFields): Circumstances {
  const { modifier, advantage, disadvantage, interrupted } = form;
  return {
    modifier: modifier ?? 0,
    advantage,
    disadvantage,
    interruptedAfter: interrupted ? readMinutes(form) : null,
  };
}

function meditate(
  integration: NeweraIntegration,
  actor: Actor,
  command: Command<"newera"> & { type: "meditate" | "wait-and-meditate" },
): NeweraDialog {
  const character = integration.adapter.character(actor);
  const { mind, meditateSeconds } = view(integration, actor);
  const abilities = ABILITIES.map((ability) => ({
    ability,
    label: say(`Modifier.${ability}`),
    modifier: `${character[ability] < 0 ? "" : "+"}${character[ability]}`,
    selected: ability === command.ability,
  }));
  return {
    title: say("NewEra.Meditate"),
    icon: "fa-solid fa-spa",
    submit: say("NewEra.Meditate"),
    template: "newera/roll-dialog",
    context: {
      abilities,
      limits: neweraCore.limits(),
      minutes: inMinutes(meditateSeconds),
      warning:
        mind.type !== "awake" &&
        (mind.type === "semi-conscious" || command.type !== "meditate") &&
        say(`NewEra.Dialog.${mind.type === "waiting" ? "WaitsFirst" : "EndsTrance"}`, {
          time: core.duration(mind.leftSeconds),
        }),
    },
    rolls: true,
    read: (form: RollFields) => ({ ...command, ...readCircumstances(form), ability: form.ability }),
  };
}

function learn(
  integration: NeweraIntegration,
  actor: Actor,
  command: Command<"newera"> & { type: "learn" },
): NeweraDialog {
  const script = view(integration, actor).scripts.find(({ uuid }) => uuid === command.script);
  return {
    title: script
      ? say("NewEra.LearnNamed", { spell: neweraCore.scriptWords(script).name })
      : say("NewEra.Learn"),
    icon: "fa-solid fa-scroll",
    submit: say("NewEra.Learn"),
    template: "newera/roll-dialog",
    context: {
      limits: neweraCore.limits(),
      minutes: script?.minutes,
      spell: script?.spell.key && script.spell,
    },
    rolls: true,
    read: (form: RollFields) => ({ ...command, ...readCircumstances(form) }),
  };
}

export function dialog(
  integration: NeweraIntegration,
  actor: Actor,
  command: Command<"newera">,
): NeweraDialog | undefined {
  switch (command.type) {
    case "meditate":
    case "wait-and-meditate":
      return meditate(integration, actor, command);
    case "learn":
      return learn(integration, actor, command);
    case "pass-time":
      return passTimeDialog(command);
    case "interrupt":
      return {
        title: say("NewEra.Interrupt"),
        icon: "fa-solid fa-bell",
        submit: say("NewEra.Interrupt"),
        template: "newera/interrupt-dialog",
        context: { limits: neweraCore.limits(), minutes: inMinutes(command.after ?? 0) },
        read: (form: RollFields) => ({ ...command, after: readMinutes(form) }),
      };
    default:
      return undefined;
  }
}

export function transcribeDialog(integration: NeweraIntegration, actor: Actor): NeweraDialog {
  const spells = view(integration, actor).scribing?.spells ?? [];
  const options = spells.map(({ key, name = "" }) => ({ value: key, label: name }));
  return {
    title: say("NewEra.Transcribe.Name"),
    icon: "fa-solid fa-feather-pointed",
    submit: say("NewEra.Transcribe.Name"),
    template: "select",
    context: {
      name: "spell",
      label: say("NewEra.Transcribe.Field"),
      options: options.sort((a, b) => alphabetical(a.label, b.label)),
    },
    read: ({ spell = "" }: { spell?: string }) => ({ type: "transcribe", spell }),
    preview: () => render("question", { text: say("NewEra.Transcribe.Hint") }),
  };
}
