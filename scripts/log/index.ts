/** The study log, as the rest of the module sees it. */

import { journal } from "../actions/journal";
import type { Game } from "../games/game";
import { ifReadable } from "../refused";
import { log } from "./entries";

/** The action that Undo would take back, if there is one. */
export function lastEntry(actor: Actor): { id: string; title: string } | undefined {
  const last = ifReadable(() => journal.read(actor))?.last;
  if (!last || (last.command as { type?: string } | undefined)?.type === "undo") return undefined;
  return ifReadable(() => log.read(actor))?.entries.find(({ id }) => id === last.id);
}

export async function openLog(rules: Game, actor: Actor): Promise<void> {
  const { openLogWindow } = await import("./window");
  await openLogWindow(rules, actor);
}
