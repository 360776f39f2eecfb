/** Granting downtime, by hand or when the world's clock leaps. */

import { begin } from "../../actions/act";
import { type Command, core } from "../../core";
import { giveAll } from "../../desk/party";
import { allActors, hasOwnFlag } from "../../foundry/actors";
import { onClockMoved } from "../../foundry/time";
import { nameOf } from "../../foundry/visibility";
import { ifReadable, reporting } from "../../refused";
import { DAY, MOST_SECONDS } from "../../seconds";
import { type Answer, askCommand } from "../../ui/command-dialog";
import { ask, durationField, readDuration } from "../../ui/dialog";

import { notify, say } from "../../words";
import type { DolmenwoodGame } from ".";
import { studies } from "./flags";

/** Those whose downtime this tab is moving the clock for. They have had it, and are not asked about. */
const served = new Set<string>();

/** With no UUIDs given, the GM has already said who has downtime, and so who has none. */
export async function moveClock(seconds: number, uuids = allActors().map(({ uuid }) => uuid)): Promise<void> {
  for (const uuid of uuids) served.add(uuid);
  await game.time.advance(seconds).finally(() => served.clear());
}

export async function openDowntime(
  rules: DolmenwoodGame,
  actor: Actor,
  offered: Command<"dolmenwood"> & { type: "downtime" },
): Promise<void> {
  let advance = 0;
  const label = say("Dolmenwood.Downtime.Name");
  const grant = async ({ command, rollMode }: Answer) => {
    if (advance > 0) await giveAll(rules, [actor], command, { label, rollMode, advance, asksOfOthers: true });
    else await begin(rules, actor, command, { rollMode }).committed;
  };
  await askCommand(
    rules,
    actor,
    {
      title: label,
      icon: "fa-solid fa-mug-hot",
      submit: say(`Dolmenwood.Downtime.${game.user.isGM ? "Grant" : "Take"}`),
      template: "time",
      context: {
        label: say("Time.HowLong"),
        ...durationField(offered.seconds),
        clock: game.user.isGM && rules.clockKept.get(),
      },
      read(form) {
        const seconds = readDuration(form);
        advance = form.has("advance") ? seconds : 0;
        return { ...offered, seconds };
      },
    },
    grant,
  );
}

export function students(rules: DolmenwoodGame): Actor[] {
  return allActors().filter((actor) => rules.adapter.isCharacter(actor) && hasOwnFlag(actor, studies.name));
}

export function installClockQuestion(rules: DolmenwoodGame): void {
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
      read: (form) => working.filter(({ uuid }) => form.getAll("chosen").includes(uuid)),
    });
    // A later leap has replaced this question with its own.
    if (passed !== seconds) return;
    passed = 0;
    await giveAll(
      rules,
      chosen ?? [],
      { type: "downtime", seconds },
      { label: say("Dolmenwood.Downtime.Grant") },
    );
  };

  onClockMoved((delta) => {
    const working = students(rules).filter(
      (actor) => !served.has(actor.uuid) && ifReadable(() => studies.read(actor))?.running,
    );
    if (delta < DAY || working.length === 0) return;
    if (passed + delta > MOST_SECONDS)
      return void notify("warn", say("Dolmenwood.Downtime.TooLong", { time: core.duration(delta) }));
    passed += Math.floor(delta);
    void reporting(() => question(working));
  });
}
