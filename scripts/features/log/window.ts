/** A character's study log, in a window that keeps itself up to date. */

import { naming } from "../../base/refused";
import { DAY } from "../../base/seconds";
import { say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import { core } from "../../core";
import { lastAction } from "../../engine/actions/last-action";
import { requireOwner, table } from "../../engine/actions/situation";
import { type LogEntry, readersOf, readLog } from "../../engine/log/entries";
import { openPanel } from "../../ui/mounting";
import { render } from "../../ui/templates";
import { giveCommand } from "../panel/commands";
import { lastEntry } from "./last-entry";

function when({ adapter }: Integration, { at, timestamp }: LogEntry): string {
  const day = Math.floor(at / DAY);
  const clock = new Date((at - day * DAY) * 1000);
  return say("Log.When", {
    real: new Date(timestamp).toLocaleString(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" }),
    date: adapter.date?.(at) ?? say("Log.Day", { day: day + 1 }),
    time: clock.toLocaleTimeString(game.i18n.lang, { timeStyle: "short", hourCycle: "h23", timeZone: "UTC" }),
  });
}

function draw(integration: Integration, actor: Actor): Promise<string> {
  requireOwner(actor);
  const { isGM } = game.user;
  const first = lastEntry(integration, actor)?.id;
  const last = first && lastAction(actor, integration.ruleset)?.id;
  const entries = naming(actor, () => readLog(actor)).map((entry) => ({
    ...entry,
    when: when(integration, entry),
    hidden: !core.sees(table(integration), readersOf(entry)),
    rolls: entry.rolls.map((roll) => ({ ...roll, verdict: say(`Degree.${roll.degree}`) })),
    undo: isGM &&
      [first, last].includes(entry.id) && {
        label: say(entry.id === last ? "Undo.Name" : "Undo.All"),
        command: JSON.stringify({ type: "undo", record: entry.id }),
      },
  }));
  return render("log", { entries });
}

export function openLog(integration: Integration, actor: Actor): Promise<void> {
  return openPanel(
    actor,
    {
      draw: async () => draw(integration, actor),
      buttons: { command: (json, event) => giveCommand(integration, actor, JSON.parse(json), event) },
    },
    "Log.Title",
  );
}
