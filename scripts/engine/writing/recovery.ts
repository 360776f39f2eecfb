/** Whatever a tab leaves unfinished is taken up by the next owner's page that can. Failing that, users are shown it. */

import { idle, inTurn, isActing } from "../../base/queue";
import { asRefusal, ifReadable, refusal } from "../../base/refused";
import type { Integration } from "../../contracts/integration";
import type { Write } from "../../contracts/writes";
import { coreLoaded } from "../../core";
import { allActors } from "../../foundry/actors";
import { hasFlag } from "../../foundry/flags";
import { hooks, whenReady } from "../../foundry/hooks";
import { isFromThisTab, latestClaim } from "./claims";
import { releasedPlan } from "./released-steps";
import { mayWrite } from "./remainder";
import { giveUp, needsMending, settle, unfinished } from "./transaction";
import { adoptClaim, patienceLeft } from "./waiting";
import { installWatching, watchOver } from "./watching";

/** By each actor's UUID, why this tab could not finish what is left on it. */
const failures = new Map<string, string>();
/** The actions that this tab has failed at. It tries them again only when a user asks. */
const failed = new Set<string>();
const timers = new Map<string, ReturnType<typeof setTimeout>>();

/** Why an actor's last action is not fully written, if it has been tried and refused. It refuses damaged data. */
export function obstacle(integration: Integration, actor: Actor): string | undefined {
  const detail = latestClaim(actor)?.stuck;
  if (detail) return refusal("unfinished", { detail }).message;
  if (
    !latestClaim(actor)?.writes &&
    !releasedPlan(actor) &&
    !(failures.has(actor.uuid) && needsMending(integration, actor))
  )
    failures.delete(actor.uuid);
  return failures.get(actor.uuid);
}

export async function resume(integration: Integration, actor: Actor): Promise<void> {
  failures.delete(actor.uuid);
  await inTurn(actor, () => settle(integration, actor)).catch((error) => {
    failures.set(actor.uuid, asRefusal(error).message);
    failed.add(ifReadable(() => latestClaim(actor))?.action ?? "");
  });
}

export const discard = (integration: Integration, actor: Actor) =>
  inTurn(actor, () => giveUp(integration, actor));

/** In how many milliseconds this tab should take the actor up, if it should at all. */
function dueIn(integration: Integration, actor: Actor): number | undefined {
  const [watch, claim] = [watchOver(actor), latestClaim(actor)];
  const patience = claim?.writes ? patienceLeft(watch, claim) : 0;
  if (patience > 0) return patience;
  const hasFailed = failures.has(actor.uuid) || (claim?.stuck && isFromThisTab(claim));
  if (hasFailed) failed.add(claim?.action ?? "");
  if (hasFailed || (claim?.writes && failed.has(claim.action))) return undefined;
  const left = unfinished(integration, watch)?.writes;
  // One who may not write it all leaves it for someone who may, until they need the actor themselves.
  return left && (!claim?.writes || mayFinish(claim.writes, watch.landed)) ? 0 : undefined;
}

function mayFinish(writes: Write[], landed: Set<string>): boolean {
  return writes.every((write) => landed.has(write.uuid) || mayWrite(write));
}

/** `changed` is told when a try has ended. */
export function installRecovery(integration: Integration, changed: () => void): void {
  const consider = async (actor: Actor) => {
    if (!(await coreLoaded())) return;
    // Of several calls that wait together, the first may make the actor busy again.
    while (isActing(actor)) await idle(actor);
    clearTimeout(timers.get(actor.uuid));
    const delay = actor.isOwner ? ifReadable(() => dueIn(integration, actor)) : undefined;
    if (delay === 0) await resume(integration, actor).then(changed);
    else if (delay) timers.set(actor.uuid, setTimeout(consider, delay, actor));
  };
  const mayHaveWork = (actor: Actor) =>
    actor.isOwner && ["claims", "journal"].some((name) => hasFlag(actor, name));
  const considerAll = () => allActors().filter(mayHaveWork).forEach(consider);

  installWatching(consider);
  hooks.on("userConnected", considerAll);
  hooks.on("createActor", (actor: Actor) => void (mayHaveWork(actor) && consider(actor)));
  whenReady(() => {
    for (const actor of allActors().filter(mayHaveWork)) {
      const claim = ifReadable(() => latestClaim(actor));
      if (claim) adoptClaim(claim);
    }
    considerAll();
  });
}
