/** A thing on offer can be claimed on any of several actors, whose claims are in no common order. */

import { ifReadable, type Refused, refusal } from "../../base/refused";
import { core } from "../../core";
import { allActors } from "../../foundry/actors";
import { type Claim, latestClaim } from "../writing/claims";
import type { Plan } from "../writing/transaction";
import { writtenAt } from "../writing/values";
import { takenMark } from "./marks";
import { offerFlag } from "./posting";

const isOnOffer = (item: string) =>
  game.messages.some((message) => ifReadable(() => offerFlag.read(message))?.items.includes(item) === true);

/**
 * The terms of a plan on `actor` that takes an item from where it is. It throws `gone` if the item is not there to be
 * taken. An offer that is withdrawn during the bid is gone too.
 */
export function seizing(item: string, actor: Actor, gone: Refused): Pick<Plan, "action" | "isUnrivalled"> {
  // Every try at one thing on offer has this id, by which the rivals know each other's claims.
  const action = core.derivedId(item, "take");
  const rival = (): Claim | undefined =>
    allActors()
      .map((other) => (other.uuid === actor.uuid ? undefined : ifReadable(() => latestClaim(other))))
      .find((claim) => claim?.action === action && claim.writes);
  const isFree = () => writtenAt(item) !== undefined && !takenMark(item) && !rival();

  const user = game.users.get(rival()?.user ?? "");
  if (user && !user.active) throw refusal("being-taken", { user: user.name });
  if (!isFree()) throw gone;
  return isOnOffer(item)
    ? { action, isUnrivalled: () => isFree() && isOnOffer(item) }
    : { action: foundry.utils.randomID() };
}
