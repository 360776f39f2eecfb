/** One command for many characters. Each has an action of their own, so a refusal stops no one else. */

import { act } from "../actions/act";
import type { ActOptions } from "../actions/situation";
import type { Command } from "../core";
import { nameOf } from "../foundry/visibility";
import type { Game } from "../games/game";
import { asRefusal } from "../refused";
import { refreshPanels } from "../ui/panel";
import { notify, say } from "../words";

export interface LeftOut {
  actor: Actor;
  reason: string;
}

let underWay = 0;

export function isGiving(): boolean {
  return underWay > 0;
}

/** One sentence for each reason, with the names of all whom it keeps out. */
export function explainLeftOut(all: LeftOut[]): string[] {
  return [...new Set(all.map(({ reason }) => reason))].map((reason) => {
    const names = all.filter((one) => one.reason === reason).map(({ actor }) => nameOf(actor));
    return say("Desk.LeftOut", { names: names.join(say("Comma")), reason });
  });
}

/** Tells the GM who was refused and why, and gives the number of the others. */
export async function giveAll(
  rules: Game,
  actors: Actor[],
  command: Command,
  options?: ActOptions,
): Promise<number> {
  const refused: LeftOut[] = [];
  underWay++;
  for (const actor of actors) {
    await act(rules, actor, command, options).catch((error) =>
      refused.push({ actor, reason: asRefusal(error).message }),
    );
  }
  underWay--;
  refreshPanels();
  for (const text of explainLeftOut(refused)) notify("warn", text, { permanent: true });
  return actors.length - refused.length;
}
