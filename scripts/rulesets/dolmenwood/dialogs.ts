/** What is asked before each Dolmenwood command. */

import type { KeyPart } from "../../base/words";
import { say } from "../../base/words";
import type { CommandDialog } from "../../contracts/command-dialog";
import type { Spell } from "../../core";
import { type Command, core } from "../../core";
import { view } from "../../engine/actions/situation";
import { passTimeDialog } from "../../features/panel/command-dialog";
import { sourceField, wirePicker } from "../../features/picker";
import { type Group, valuesIn } from "../../foundry/forms";
import { render } from "../../ui/templates";
import type { DolmenwoodIntegration } from "./adapter";
import { castingDialog } from "./casting";
import { dolmenwoodCore } from "./core";
import { spellItems, spellsOf } from "./spells";
import { gold, rankField, riskField, title } from "./wording";

type DolmenwoodCommand = Command<"dolmenwood">;
type DolmenwoodDialog = CommandDialog<DolmenwoodCommand>;

const heading = (key: KeyPart<"Dolmenwood.">, icon: string) => ({
  title: say(`Dolmenwood.${key}`),
  submit: say(`Dolmenwood.${key}`),
  icon: `fa-solid fa-${icon}`,
});

export function dialog(
  integration: DolmenwoodIntegration,
  actor: Actor,
  command: DolmenwoodCommand,
): DolmenwoodDialog | undefined {
  const project = (id?: string | null) =>
    view(integration, actor).projects.find((one) => one.project.id === id);
  const confirm = (text: string, spells: Spell[]) => ({
    template: "question",
    context: { text, spells },
    read: () => command,
  });

  switch (command.type) {
    case "pass-time":
      return passTimeDialog(command);
    case "finish": {
      const finishing = project(command.project);
      if (!finishing?.chance) return undefined;
      return {
        ...heading("Project.Finish", "dice-six"),
        ...confirm(title(finishing.project.work), spellsOf(finishing.project.work)),
        rolls: true,
      };
    }
    case "abandon": {
      const { work, terms } = project(command.project)?.project ?? {};
      // A lesson that was only asked for has nothing to lose.
      if (!work || !terms || (work.type === "lesson" && !work.agreed)) return undefined;
      const key = `Dolmenwood.Project.${terms.gold > 0 ? "AbandonPaid" : "AbandonFree"}` as const;
      return {
        ...heading("Project.Abandon", "trash"),
        ...confirm(say(key, { project: title(work), gold: gold(terms.gold) }), spellsOf(work)),
      };
    }
    case "dismiss": {
      const { proposal } =
        view(integration, actor).proposals.find((one) => one.proposal.id === command.proposal) ?? {};
      if (!proposal?.risk) return undefined;
      return {
        ...heading(game.user.isGM ? "Proposal.Reject" : "Proposal.Withdraw", "trash"),
        ...confirm(say("Dolmenwood.Proposal.DropApproved", { spell: proposal.spell.name }), [proposal.spell]),
      };
    }
    case "set-risk":
      return {
        ...heading("Project.SetRisk", "dice-one"),
        template: "select",
        context: riskField(command.risk),
        read: ({ risk }: { risk: number }) => ({ ...command, risk }),
      };
    case "agree": {
      const work = project(command.project)?.project.work;
      return {
        ...heading("Project.Agree", "handshake"),
        template: "dolmenwood/agree",
        context: {
          service: command.service,
          spells: work && spellsOf(work),
          text:
            work?.type === "lesson" &&
            say("Dolmenwood.Project.AgreeTo", { project: title(work), mentor: work.mentor }),
        },
        read: ({ service }: { service: string }) => ({ ...command, service }),
      };
    }
    case "approve": {
      const proposal = view(integration, actor).proposals.find(
        (one) => one.proposal.id === command.proposal,
      )?.proposal;
      return {
        ...heading("Proposal.Approve", "stamp"),
        template: "dolmenwood/approve",
        context: {
          proposal,
          rank: proposal?.invented && rankField(command.rank),
          risk: riskField(command.risk),
        },
        read: ({ rank = command.rank, risk }: { rank?: number; risk: number }) => ({
          ...command,
          rank,
          risk,
        }),
      };
    }
    case "cast":
      return command.bonus ? castingDialog(integration, actor, command) : undefined;
    default:
      return undefined;
  }
}

export function proposalDialog({ adapter }: DolmenwoodIntegration, actor: Actor): DolmenwoodDialog {
  return {
    ...heading("Proposal.Invent", "lightbulb"),
    submit: say("Dolmenwood.Proposal.Send"),
    template: "dolmenwood/propose",
    width: 460,
    context: { rank: rankField() },
    read: ({ name, description, rank }: { name: string; description: string; rank: number }) => ({
      type: "propose",
      draft: { name, description, rank },
    }),
    async preview(command) {
      const name = command.type === "propose" ? (command.draft?.name ?? "") : "";
      const known = spellItems(adapter, actor).find((spell) => core.sameName(spell.name, name));
      return known
        ? render("reason", { reason: say("Dolmenwood.Proposal.SameName", { spell: known.name }) })
        : "";
    },
  };
}

/** For a mentor with no sheet. */
export async function mentorDialog(integration: DolmenwoodIntegration): Promise<DolmenwoodDialog> {
  const source = await sourceField(integration);
  return {
    ...heading("Mentor.Add", "user-graduate"),
    template: "dolmenwood/mentor",
    context: { source, level: dolmenwoodCore.limits().mentorLevel, text: say("Dolmenwood.Mentor.Teaches") },
    wire: (form) => wirePicker(integration, form),
    read: ({ name, level, chosen }: { name: string; level: number; chosen: Group }) => ({
      type: "add-mentor",
      name,
      level,
      spells: valuesIn(chosen),
    }),
  };
}
