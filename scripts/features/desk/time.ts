/** Giving time to many characters, while the world's clock moves only once. */

import { asRefusal, Refused, refusal } from "../../base/refused";
import { DAY } from "../../base/seconds";
import { notify, say } from "../../base/words";
import type { Desk, Tool } from "../../contracts/desk";
import type { Integration } from "../../contracts/integration";
import { type Command, core } from "../../core";
import { situation } from "../../engine/actions/situation";
import { explainLeftOut, giveAll } from "../../engine/party/giving";
import { nameOf } from "../../foundry/visibility";
import type { DurationFields } from "../../ui/dialog";
import { ask, durationField, readDuration } from "../../ui/dialog";
import { render } from "../../ui/templates";

interface TimeOffer extends Omit<Tool, "run"> {
  type: "downtime" | "pass-time";
  /** The length that the dialog suggests. */
  seconds: number;
  /** Whether it suggests moving a clock that is kept. */
  advance: boolean;
}

/** Plays the command through the rules, and writes nothing. */
function foresee(integration: Integration, desk: Desk, actor: Actor, command: Command): string[] {
  const { records, view } = core.forecast(
    integration.ruleset,
    situation(integration, actor, command),
    command,
  );
  return desk.outlook(records, view);
}

/** Refuses a command that nobody could take. */
function preview(integration: Integration, desk: Desk, actors: Actor[], command: Command): Promise<string> {
  const rows = actors.map((actor) => {
    const row = { actor, name: nameOf(actor) };
    try {
      return { ...row, lines: foresee(integration, desk, actor, command), reason: "" };
    } catch (error) {
      return { ...row, reason: asRefusal(error).message };
    }
  });
  if (rows.every(({ reason }) => reason)) throw new Refused("left-out", explainLeftOut(rows).join(" "));
  return render("desk/outlook", { rows });
}

function tellOfClock(seconds: number): void {
  notify("info", say("Desk.ClockMoved", { time: core.duration(seconds) }));
}

async function offerTime(
  integration: Integration,
  desk: Desk,
  actors: Actor[],
  offer: TimeOffer,
): Promise<void> {
  const { type, label, icon } = offer;
  const answer = await ask("desk", {
    title: label,
    submit: label,
    icon: `fa-solid fa-${icon}`,
    width: 520,
    template: "time",
    context: {
      label: say("Time.HowLong"),
      ...durationField(offer.seconds),
      clock: integration.clockKept.get(),
      advance: offer.advance,
    },
    read(form: DurationFields & { advance?: boolean }) {
      const seconds = readDuration(form);
      if (seconds <= 0) throw refusal("no-time");
      return { command: { type, seconds }, advance: form.advance === true };
    },
    preview: ({ command }) => preview(integration, desk, actors, command),
  });
  if (!answer) return;
  const advance = answer.advance ? answer.command.seconds : 0;
  const before = game.time.worldTime;
  await giveAll(integration, actors, answer.command, { label, advance });
  if (advance > 0 && game.time.worldTime >= before + advance) tellOfClock(advance);
}

/** A tool that asks how long, shows what would come of it, and gives it. */
export function timeTool(integration: Integration, offer: TimeOffer): Tool {
  return { ...offer, run: (actors, desk) => offerTime(integration, desk, actors, offer) };
}

export function nextDayTool(integration: Integration): Tool {
  return {
    label: say("Desk.NextDay.Name"),
    hint: say("Desk.NextDay.Hint"),
    icon: "sun",
    async run(actors) {
      if (integration.clockKept.get()) return integration.moveClock(DAY).then(() => tellOfClock(DAY));
      const count = await giveAll(
        integration,
        actors,
        { type: "pass-time", seconds: DAY },
        { label: this.label },
      );
      notify("info", say("Desk.NextDay.Done", { count }));
    },
  };
}
