/** The context of `templates/dolmenwood/projects.hbs`. */

import { DAY } from "../../../base/seconds";
import type { KeyPart } from "../../../base/words";
import { percent, say } from "../../../base/words";
import { type Command, core, type DolmenwoodView, type ProjectView, type ProposalView } from "../../../core";
import { button } from "../../../ui/buttons";
import { queued } from "../queue";
import { spellsOf } from "../spells";
import { ranked, terms, title } from "../wording";

/** A button's label, and the name that tells it from its like in other rows. */
function named(key: KeyPart<"Dolmenwood.">, about: string): [label: string, name: string] {
  const label = say(`Dolmenwood.${key}`);
  return [label, say("About", { name: label, message: about })];
}

/** What `templates/minor.hbs` draws: a small button for a command that needs no weighing. */
export function minor(command: Command<"dolmenwood">, key: KeyPart<"Dolmenwood.">, about: string) {
  const [label, name] = named(key, about);
  return { label, name, command: JSON.stringify(command) };
}

/** `idle` says that there is no downtime to work with, and that this user cannot take any. */
export function projectRow(row: ProjectView, idle = false) {
  const { project, finish, finishElsewhere, resume, agree, running, hindrance, chance } = row;
  const { id, work } = project;
  const name = title(work);
  const days = (seconds: number) => Math.round((seconds / DAY) * 10) / 10;
  const status = finish
    ? "Ready"
    : running
      ? "Running"
      : work.type === "lesson" && !work.agreed
        ? "Asked"
        : "Paused";
  return {
    name,
    spells: spellsOf(work),
    tag: say(`Dolmenwood.Project.${status}`),
    worked: project.worked,
    needed: project.terms.seconds,
    progress: say("Dolmenwood.Project.Progress", {
      worked: days(project.worked),
      needed: days(project.terms.seconds),
      left: days(row.leftSeconds),
    }),
    chance: chance !== null && say("Dolmenwood.Project.Chance", { chance: percent(chance) }),
    hindrance: hindrance
      ? core.explain(hindrance).message
      : running && idle && say("Dolmenwood.Project.NeedsDowntime"),
    buttons: [
      finish && button(finish, ...named("Project.Finish", name)),
      finishElsewhere && button(finishElsewhere, ...named("Project.FinishElsewhere", name)),
      agree && button(agree, ...named("Project.Agree", name)),
    ].filter(Boolean),
    minors: [
      resume && minor(resume.command, "Project.Resume", name),
      running && minor({ type: "pause" }, "Project.Pause", name),
      game.user.isGM &&
        work.type === "research" &&
        minor({ type: "set-risk", project: id, risk: work.risk }, "Project.SetRisk", name),
      minor(
        { type: "abandon", project: id },
        status !== "Asked" ? "Project.Abandon" : game.user.isGM ? "Proposal.Reject" : "Proposal.Withdraw",
        name,
      ),
    ].filter(Boolean),
  };
}

function proposalRow({ proposal, approve, research, terms: cost }: ProposalView) {
  const { id, spell, description, risk } = proposal;
  return {
    name: ranked(spell),
    spells: [spell],
    tag: say(`Dolmenwood.Proposal.${risk ? "Approved" : "Waiting"}`),
    detail: risk ? say("Dolmenwood.Proposal.Terms", { terms: terms(cost), risk }) : description,
    buttons: [
      approve && button(approve, ...named("Proposal.Approve", spell.name)),
      research && button(research, ...named("Learn.research", spell.name)),
    ].filter(Boolean),
    minors: [
      ...(research ? [minor(queued(research.command), "Queue.Add", spell.name)] : []),
      minor(
        { type: "dismiss", proposal: id },
        `Proposal.${game.user.isGM ? "Reject" : "Withdraw"}`,
        spell.name,
      ),
    ],
  };
}

export function projectsContext(state: DolmenwoodView) {
  const { downtime, endDowntime, passTime } = state;
  const refused = downtime.prospect.type === "closed" && downtime.prospect.refusal.code;
  return {
    rows: [
      ...state.projects.map((row) => projectRow(row, refused === "gm-grants-downtime")),
      ...state.proposals.map(proposalRow),
    ],
    bars: state.bars.map(({ spell, liftsAtLevel }) => ({
      text: say("Dolmenwood.Project.Bar", { spell: spell.name, level: liftsAtLevel }),
      spells: [spell],
    })),
    busy: state.projects.length + state.proposals.length + state.bars.length > 0,
    downtimeSeconds: state.downtimeSeconds,
    aheadSeconds: state.aheadSeconds,
    downtime: refused !== "gm-grants-downtime" && {
      ...button(downtime, say(`Dolmenwood.Downtime.${game.user.isGM ? "Grant" : "Take"}`)),
      action: "downtime",
    },
    buttons: [
      endDowntime && button(endDowntime, say("Dolmenwood.Downtime.End")),
      passTime.prospect.type === "open" && button(passTime, say("Time.Pass")),
    ].filter(Boolean),
  };
}
