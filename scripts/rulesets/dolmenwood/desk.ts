/** Dolmenwood at the GM's desk: projects, bars, services, and downtime for the party. */

import { ifReadable, refusal } from "../../base/refused";
import { WEEK } from "../../base/seconds";
import type { KeyPart, TextKey } from "../../base/words";
import { say } from "../../base/words";
import type { Desk, Entry, Status } from "../../contracts/desk";
import {
  type BarView,
  type Command,
  core,
  type DolmenwoodView,
  type Offer,
  type ProjectView,
  type ProposalView,
  type RecordOf,
  type Service,
} from "../../core";
import { giveAll } from "../../engine/party/giving";
import { timeTool } from "../../features/desk/time";
import type { DolmenwoodIntegration } from "./adapter";
import { correction } from "./desk-correction";
import { studies } from "./flags";
import { projectRow } from "./panel/projects";
import { queueTotal } from "./queue";
import { spellsOf } from "./spells";
import { ranked, title } from "./wording";

const button = (key: TextKey, command: Command<"dolmenwood">) => ({ label: say(key), command });

function ifOpen(key: TextKey, offer: Offer<Command<"dolmenwood">> | null) {
  return offer?.prospect.type === "open" ? [button(key, offer.command)] : [];
}

/** Why a project can take no more work or, once it is ready, cannot be finished. */
function obstacle({ hindrance, finish }: ProjectView): string | undefined {
  const why = finish?.prospect.type === "closed" ? finish.prospect.refusal : hindrance;
  return why ? core.explain(why).message : undefined;
}

function projectEntry(project: ProjectView): Entry {
  const { name, tag, progress, worked, needed } = projectRow(project);
  return {
    icon: "book-open",
    text: name,
    spells: spellsOf(project.project.work),
    tag,
    detail: progress,
    progress: { value: worked, max: needed },
    obstacle: obstacle(project),
    buttons: [
      ...ifOpen("Dolmenwood.Project.Finish", project.finish),
      ...ifOpen("Dolmenwood.Project.FinishElsewhere", project.finishElsewhere),
      ...ifOpen("Dolmenwood.Project.Resume", project.resume),
    ],
  };
}

function barEntry({ spell, liftsAtLevel }: BarView): Entry {
  return {
    icon: "lock",
    spells: [spell],
    text: say("Dolmenwood.Project.Bar", { spell: spell.name, level: liftsAtLevel }),
    buttons: [button("Desk.Dolmenwood.LiftBar", { type: "correct", liftBars: [spell.key] })],
  };
}

function serviceEntry({ id, mentor, text }: Service): Entry {
  return {
    icon: "handshake",
    text: say("Dolmenwood.Mentor.Owed", { mentor, text }),
    buttons: [button("Dolmenwood.Mentor.Clear", { type: "clear-service", service: id })],
  };
}

function lessonRequest({ project: { id, work }, agree }: ProjectView): Entry[] {
  if (work.type !== "lesson" || work.agreed) return [];
  return [
    {
      icon: "user-graduate",
      text: title(work),
      spells: spellsOf(work),
      detail: say("Desk.Dolmenwood.AskedOf", { mentor: work.mentor }),
      buttons: [
        button("Dolmenwood.Project.Agree", agree?.command ?? { type: "agree", project: id, service: "" }),
        button("Dolmenwood.Proposal.Reject", { type: "abandon", project: id }),
      ],
    },
  ];
}

function proposalRequest({ proposal, approve }: ProposalView): Entry[] {
  if (!approve) return [];
  return [
    {
      icon: "lightbulb",
      spells: [proposal.spell],
      text: say("Dolmenwood.Card.Title.Proposal", { spell: ranked(proposal.spell) }),
      detail: proposal.description,
      buttons: [
        button("Dolmenwood.Proposal.Approve", approve.command),
        button("Dolmenwood.Proposal.Reject", { type: "dismiss", proposal: proposal.id }),
      ],
    },
  ];
}

function unused({ downtimeSeconds }: DolmenwoodView): string[] {
  const time = core.duration(downtimeSeconds);
  return downtimeSeconds > 0 ? [say("Dolmenwood.Downtime.Unused", { time })] : [];
}

function status(state: DolmenwoodView): Status {
  return {
    caster: !state.unfit,
    entries: [
      ...state.projects.map(projectEntry),
      ...(state.queue.projects.length > 0
        ? [
            {
              icon: "list-ol",
              text: queueTotal(state.queue),
              buttons: ifOpen("Dolmenwood.Queue.Work", state.queue.step),
            },
          ]
        : []),
      ...unused(state).map((text) => ({ icon: "mug-hot", text })),
      ...state.bars.map(barEntry),
      ...state.services.map(serviceEntry),
    ],
    requests: [...state.projects.flatMap(lessonRequest), ...state.proposals.flatMap(proposalRequest)],
  };
}

function outlook(records: RecordOf<"dolmenwood">[], after: DolmenwoodView): string[] {
  const events = records.flatMap((record) => record.events);
  const line = (key: KeyPart<"Desk.Dolmenwood.Outlook.">, facts = {}) =>
    say(`Desk.Dolmenwood.Outlook.${key}`, facts);
  const steps = events.filter((event) => event.type === "worked" || event.type === "stalled");
  const lastSteps = new Map(steps.map((step) => [step.project.id, step]));
  const work = ({ type, project }: (typeof steps)[number]) => {
    const row = after.projects.find((one) => one.project.id === project.id);
    if (!row) return line("Finished", { project: title(project.work) });
    const facts = { project: title(project.work), time: core.duration(row.leftSeconds), why: obstacle(row) };
    if (type === "stalled") return line("Stalled", facts);
    if (!row.finish) return line("Going", facts);
    return line(facts.why ? "Blocked" : "Ready", facts);
  };
  const halts = events.flatMap((event) => {
    if (event.type === "asked") return line("Asked", { project: title(event.project.work) });
    if (event.type !== "queue-stopped") return [];
    const why = core.explain(event.why).message;
    return say("Dolmenwood.Card.QueueStopped", { project: title(event.project.work), why });
  });
  const lines = [...[...lastSteps.values()].map(work), ...halts];
  const left = after.downtimeSeconds;
  return [
    ...(lines.length > 0 ? lines : [line("Idle")]),
    ...(left > 0 ? [line("LeftOver", { time: core.duration(left) })] : []),
  ];
}

async function endDowntime(integration: DolmenwoodIntegration, actors: Actor[]): Promise<void> {
  const atLeisure = actors.filter((actor) => ifReadable(() => studies.read(actor))?.downtime);
  if (atLeisure.length === 0) throw refusal("no-downtime-left");
  await giveAll(integration, atLeisure, { type: "end-downtime" }, { label: say("Dolmenwood.Downtime.End") });
}

async function morning(integration: DolmenwoodIntegration, actors: Actor[]): Promise<void> {
  const casters = actors.filter((actor) => ifReadable(() => studies.read(actor))?.memorising);
  if (casters.length === 0) throw refusal("never-memorised");
  await giveAll(integration, casters, { type: "morning" }, { label: say("Dolmenwood.Casting.Morning") });
}

export function desk(integration: DolmenwoodIntegration): Desk<"dolmenwood"> {
  return {
    idle: say("Desk.Dolmenwood.Idle"),
    status,
    outlook,

    correction: (actor) => correction(integration, actor),
    forChosen: [
      timeTool(integration, {
        type: "downtime",
        label: say("Dolmenwood.Downtime.Grant"),
        hint: say("Desk.Dolmenwood.GrantHint"),
        icon: "mug-hot",
        seconds: WEEK,
        advance: true,
      }),
      {
        label: say("Dolmenwood.Downtime.End"),
        hint: say("Desk.Dolmenwood.EndHint"),
        icon: "person-hiking",
        run: (actors) => endDowntime(integration, actors),
      },
      {
        label: say("Dolmenwood.Casting.Morning"),
        hint: say("Desk.Dolmenwood.MorningHint"),
        icon: "brain",
        run: (actors) => morning(integration, actors),
      },
    ],
    forAll: [],
  };
}
