/** The study log, as the rest of the module sees it. */

import { ifReadable } from "../../base/refused";
import { say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import { chainOf, lastAction } from "../../engine/actions/last-action";
import { type LogEntry, readLog } from "../../engine/log/entries";

/** The action that Undo would take back, if there is one. Its lines end with what has followed from it. */
export function lastEntry(
  { ruleset }: Integration,
  actor: Actor,
): Pick<LogEntry, "id" | "title" | "lines"> | undefined {
  const last = ifReadable(() => lastAction(actor, ruleset));
  if (!last || last.command?.type === "undo") return undefined;
  const log = ifReadable(() => readLog(actor));
  const [first, ...sequels] = chainOf(last).map(
    (id) => log?.find((entry) => entry.id === id) ?? { id, title: say("Log.Unlogged"), lines: [] },
  );
  const also = sequels.map(({ title }) => say("Undo.Sequel", { action: title }));
  return first && { ...first, lines: [...first.lines, ...also] };
}
