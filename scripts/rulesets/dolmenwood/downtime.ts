/** Granting downtime, by hand or when the world's clock leaps. */

import { ifReadable, reporting } from "../../base/refused";
import { DAY, MOST_SECONDS } from "../../base/seconds";
import { notify, say } from "../../base/words";
import { type Command, core } from "../../core";
import { begin } from "../../engine/actions/act";
import { giveAll } from "../../engine/party/giving";
import { type Answer, askCommand } from "../../features/panel/command-dialog";
import { allActors, hasOwnFlag } from "../../foundry/actors";
import { type Group, valuesIn } from "../../foundry/forms";
import { onClockMoved } from "../../foundry/time";
import { nameOf } from "../../foundry/visibility";
import type { DurationFields } from "../../ui/dialog";
import { ask, durationField, readDuration } from "../../ui/dialog";
import type { DolmenwoodIntegration } from "./adapter";
import { studies } from "./flags";

/** Those whose downtime this tab is moving the clock for. They have had it, and are not asked about. */
const served = new Set<string>();

/** With no UUIDs given, the GM has already said who has downtime, and so who has none. */
export async function moveClock(seconds: number, uuids = allActors().map(({ uuid }) => uuid)): Promise<void> {
  for (const uuid of uuids) served.add(uuid);
  await game.time.advance(seconds).finally(() => served.clear());
}

export async function openDowntime(
  integration: DolmenwoodIntegration,
  actor: Actor,
  offered: Command<"dolmenwood"> & { type: "downtime" },
): Promise<void> {
  let advance = 0;
  const label = say("Dolmenwood.Downtime.Name");
  const grant = async ({ command, rollMode }: Answer) => {
    if (advance > 0)
      await giveAll(integration, [actor], command, { label, rollMode, advance, asksOfOthers: true });
    else await begin(integration, actor, command, { rollMode }).committed;
  };
  await askCommand(
    integration,
    actor,
    {
      title: label,
      icon: "fa-solid fa-mug-hot",
      submit: say(`Dolmenwood.Downtime.${game.user.isGM ? "Grant" : "Take"}`),
      template: "time",
      context: {
        label: say("Time.HowLong"),
        ...durationField(offered.seconds),
        clock: game.user.isGM && integration.clockKept.get(),
      },
      read(form: DurationFields & { advance?: boolean }) {
        const seconds = readDuration(form);
        advance = form.advance ? seconds : 0;
        return { ...offered, seconds };
      },
    },
    grant,
  );
}

export function students(integration: DolmenwoodIntegration): Actor[] {
  return allActors().filter(
    (actor) => integration.adapter.isCharacter(actor) && hasOwnFlag(actor, studies.name),
  );
}

function hasWork(actor: Actor): boolean {
  const { running, queue = [] } = ifReadable(() => studies.read(actor)) ?? {};
  return Boolean(running) || queue.length > 0;
}

export function installClockQuestion(integration: DolmenwoodIntegration): void {
  /** The seconds not yet answered for, since a GM may click "forward" several times. */
  let passed = 0;
  const question = async (working: Actor[]) => {
    const seconds = passed;
    const chosen = await ask("downtime", {
      title: say("Dolmenwood.Downtime.Name"),
      icon: "fa-solid fa-mug-hot",
      submit: say("Dolmenwood.Downtime.Grant"),
      template: "checklist",
      context: {
        text: say("Dolmenwood.Downtime.Question", { time: core.duration(seconds) }),
        options: working.map((actor) => ({ value: actor.uuid, label: nameOf(actor) })),
      },
      read: ({ chosen }: { chosen: Group }) => working.filter(({ uuid }) => valuesIn(chosen).includes(uuid)),
    });
    // A later leap has replaced this question with its own.
    if (passed !== seconds) return;
    passed = 0;
    await giveAll(
      integration,
      chosen ?? [],
      { type: "downtime", seconds },
      { label: say("Dolmenwood.Downtime.Grant") },
    );
  };

  onClockMoved((delta) => {
    const working = students(integration).filter((actor) => !served.has(actor.uuid) && hasWork(actor));
    if (delta < DAY || working.length === 0) return;
    if (passed + delta > MOST_SECONDS)
      return void notify("warn", say("Dolmenwood.Downtime.TooLong", { time: core.duration(delta) }));
    passed += Math.floor(delta);
    void reporting(() => question(working));
  });
}
