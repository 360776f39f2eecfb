/** The queue of projects: its part of the panel, and taking one step after another. */

import { MODULE } from "../../base/module";
import { ifReadable } from "../../base/refused";
import { say } from "../../base/words";
import type { Command, QueueView, RecordOf } from "../../core";
import { react } from "../../engine/actions/act";
import { hooks } from "../../foundry/hooks";
import { button } from "../../ui/buttons";
import type { DolmenwoodIntegration } from "./adapter";
import { studies } from "./flags";
import { spellsOf } from "./spells";
import { terms, title } from "./wording";

/** The commands after which the queue may have a step to take. */
const LEADS_ON = ["downtime", "work-queue", "agree", "resume", "finish"];

export const queued = (project: Command<"dolmenwood">): Command<"dolmenwood"> => ({
  type: "queue",
  project,
  override: project.override === true,
});

/** Whoever acted takes the next step. If their page is closed first, the panel offers it. */
export function installQueue(integration: DolmenwoodIntegration): void {
  hooks.on(`${MODULE}.act`, (actor: Actor, { command }: RecordOf<"dolmenwood">) => {
    const { queue = [], fromQueue } = ifReadable(() => studies.read(actor)) ?? {};
    if (LEADS_ON.includes(command.type) && (fromQueue || queue.length > 0))
      void react(integration, actor, { type: "work-queue" });
  });
}

export function queueTotal({ projects, terms: total, affordable }: QueueView): string {
  const text = say("Dolmenwood.Queue.Total", { count: projects.length, terms: terms(total) });
  return affordable ? text : `${text} ${say("Dolmenwood.Queue.Unaffordable")}`;
}

/** The context of `templates/dolmenwood/queue.hbs`. */
export function queueContext(queue: QueueView) {
  const { projects, step } = queue;
  const waits = step.prospect.type === "closed" && step.prospect.refusal.code === "queue-waits";
  const rows = projects.map(({ id, work, terms: cost }, at) => {
    const name = title(work);
    const icon = (type: "move-up" | "unqueue", icon: string) => ({
      action: "command",
      icon,
      value: JSON.stringify({ type, project: id }),
      name: say(`Dolmenwood.Queue.${type}`, { project: name }),
    });
    return {
      name,
      spells: spellsOf(work),
      terms: terms(cost),
      icons: [...(at > 0 ? [icon("move-up", "arrow-up")] : []), icon("unqueue", "xmark")],
    };
  });
  return { rows, total: queueTotal(queue), step: !waits && button(step, say("Dolmenwood.Queue.Work")) };
}
