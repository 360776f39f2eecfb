/** The study log, as the rest of the module sees it. */

import { ifReadable } from "../../base/refused";
import { say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import { lastAction } from "../../engine/actions/last-action";
import { type LogEntry, readLog } from "../../engine/log/entries";

/** The action that Undo would take back, if there is one. */
export function lastEntry(
  { ruleset }: Integration,
  actor: Actor,
): Pick<LogEntry, "id" | "title" | "lines"> | undefined {
  const last = ifReadable(() => lastAction(actor, ruleset));
  if (!last || last.command?.type === "undo") return undefined;
  const entry = ifReadable(() => readLog(actor))?.find(({ id }) => id === last.id);
  return entry ?? { id: last.id, title: say("Log.Unlogged"), lines: [] };
}
