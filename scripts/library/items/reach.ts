/** How far a change to an entry is to go. */

import type { Reach } from "../../core";
import { ask } from "../../ui/dialog";
import { say } from "../../words";
import type { Held } from "../store";
import { syncStatus } from "../sync";
import { origin } from "../trust";

/** The reach of a change about which no one is asked. */
export function usualReach(held: Held | undefined): Reach {
  return held?.holding.onlyHere || (syncStatus().paired?.reader && held?.holding.base)
    ? "here"
    : "everywhere";
}

/** Whether changing this entry would change it for the world that it came from. */
export function isShared(held: Held): boolean {
  return held.holding.base !== null && origin(held) !== undefined && !syncStatus().paired?.reader;
}

/** Gives nothing if the GM cancels. */
export async function askReach(held: Held): Promise<Reach | undefined> {
  if (!isShared(held)) return usualReach(held);
  return ask("reach", {
    title: say("Library.Reach.Title"),
    icon: "fa-solid fa-globe",
    submit: say("Next"),
    template: "library/reach",
    context: { world: origin(held)?.name, here: usualReach(held) === "here" },
    read: (form) => form.get("reach") as Reach,
  });
}
