/** A character's study log, in a window that keeps itself up to date. */

import { requireOwner, table } from "../actions/situation";
import { core } from "../core";
import type { Game } from "../games/game";
import { naming } from "../refused";
import { DAY } from "../seconds";
import { openPanel } from "../ui/mounting";
import { perform } from "../ui/perform";
import { render } from "../ui/templates";
import { say } from "../words";
import { lastEntry } from ".";
import { audienceOf, type LogEntry, readLog } from "./entries";

function when({ at, timestamp }: LogEntry): string {
  const day = Math.floor(at / DAY);
  const clock = new Date((at - day * DAY) * 1000);
  return say("Log.When", {
    real: new Date(timestamp).toLocaleString(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" }),
    day: day + 1,
    time: clock.toLocaleTimeString(game.i18n.lang, { timeStyle: "short", hourCycle: "h23", timeZone: "UTC" }),
  });
}

function draw(rules: Game, actor: Actor): Promise<string> {
  requireOwner(actor);
  const { isGM } = game.user;
  const last = lastEntry(rules, actor)?.id;
  const entries = naming(actor, () => readLog(actor)).map((entry) => ({
    ...entry,
    when: when(entry),
    hidden: !core.sees(table(rules), audienceOf(entry)),
    rolls: entry.rolls.map((roll) => ({ ...roll, verdict: say(`Degree.${roll.degree}`) })),
    undo: isGM && entry.id === last && JSON.stringify({ type: "undo", record: entry.id }),
  }));
  return render("log", { entries });
}

export function openLogWindow(rules: Game, actor: Actor): Promise<void> {
  return openPanel(
    actor,
    {
      draw: async () => draw(rules, actor),
      buttons: { command: (json, event) => perform(rules, actor, JSON.parse(json), event) },
    },
    "Log",
  );
}
