/** The study log, as the rest of the module sees it. */

import { lastAction } from "../actions/journal";
import type { Game } from "../games/game";
import { onDemand } from "../on-demand";
import { ifReadable } from "../refused";
import { say } from "../words";
import { type LogEntry, readLog } from "./entries";

/** The action that Undo would take back, if there is one. */
export function lastEntry(
  { ruleset }: Game,
  actor: Actor,
): Pick<LogEntry, "id" | "title" | "lines"> | undefined {
  const last = ifReadable(() => lastAction(actor, ruleset));
  if (!last || last.command?.type === "undo") return undefined;
  const entry = ifReadable(() => readLog(actor))?.find(({ id }) => id === last.id);
  return entry ?? { id: last.id, title: say("Log.Unlogged"), lines: [] };
}

export async function openLog(rules: Game, actor: Actor): Promise<void> {
  const { openLogWindow } = await onDemand();
  await openLogWindow(rules, actor);
}
