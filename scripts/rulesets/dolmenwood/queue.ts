/** The queue of projects: its part of the panel. */

import { say } from "../../base/words";
import type { Command, QueueView } from "../../core";
import { button } from "../../ui/buttons";
import { spellsOf } from "./spells";
import { terms, title } from "./wording";

export const queued = (project: Command<"dolmenwood">): Command<"dolmenwood"> => ({
  type: "queue",
  project,
  override: project.override === true,
});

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
