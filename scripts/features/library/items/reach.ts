/** How far a change to an entry is to go. */

import { say } from "../../../base/words";
import type { Reach } from "../../../core";
import { ask } from "../../../ui/dialog";
import { differenceRows } from "../differences";
import { detailsOf, type Held } from "../store";
import { pairedWith } from "../sync";
import { origin } from "../trust";

/** The reach of a change about which no one is asked. */
export function usualReach(held: Held | undefined): Reach {
  return held?.holding.onlyHere || pairedWith()?.reader ? "here" : "everywhere";
}

/** Whether there is a choice: the entry came from another world, or some of it is already kept from the others. */
export function isShared(held: Held): boolean {
  const { base, onlyHere } = held.holding;
  if (!base || pairedWith()?.reader) return false;
  return onlyHere ? detailsOf(held).filed !== null || held.content === null : origin(held) !== undefined;
}

/** The labels of the fields that were changed only here, and that saving `content` everywhere would send. */
function privateFieldsIn(held: Held, content: unknown): string[] {
  if (!held.holding.onlyHere || !content || !held.content) return [];
  const isPrivate = (path: string[]) =>
    detailsOf(held).privateFields.some((own) => own.every((key, at) => key === path[at]));
  return differenceRows(held.content, content).flatMap(({ path, label }) => (isPrivate(path) ? label : []));
}

/** For saving `content`. Gives nothing if the GM cancels. `wasPrivate` says that it was once meant to stay here. */
export async function askReach(held: Held, content: unknown, wasPrivate = false): Promise<Reach | undefined> {
  const usual = wasPrivate ? "here" : usualReach(held);
  if (!isShared(held) && !(wasPrivate && usualReach(held) === "everywhere")) return usual;
  const world = origin(held)?.name;
  const fields = privateFieldsIn(held, content).join(say("Comma"));
  const reasons = [
    world && say("Library.Reach.Question", { world }),
    fields && say("Library.Reach.WouldSend", { fields }),
    held.holding.onlyHere && say("Library.Reach.OthersStay"),
    wasPrivate && say("Library.Reach.WasPrivate"),
  ];
  return ask("reach", {
    title: say("Library.Reach.Title"),
    icon: "fa-solid fa-globe",
    submit: say("Next"),
    template: "library/reach",
    context: { text: reasons.filter(Boolean).join(" "), here: usual === "here" },
    read: ({ reach }: { reach: Reach }) => reach,
  });
}
