/**
 * Writing a plan exactly once. The claim holds the whole plan, so a claim that has won is the commit, and any of the
 * actor's owners can finish it. docs/architecture.md gives the reasoning.
 */

import { inTurn } from "../../base/queue";
import { asRefusal, type Refused, refusal } from "../../base/refused";
import type { Integration } from "../../contracts/integration";
import type { Write } from "../../contracts/writes";
import { areFree, giveWay, isAnyOnOffer, itemsChangedBy } from "../offers/rivals";
import { type Claim, isFromThisTab, latestClaim, restate, stake, type Terms } from "./claims";
import { fingerprintsOf } from "./created-items";
import { isOutdated, looseEnds } from "./loose-ends";
import { releasedPlan } from "./released-steps";
import { mayWrite, remainder } from "./remainder";
import { send } from "./sending";
import { nextChange, patienceLeft } from "./waiting";
import { type Watch, watchOver } from "./watching";
import { APPLIED, cardOf, isCard, isExpected, isInPlace, removalOf } from "./writes";

export interface Plan {
  /** A random id. */
  action: string;
  /** In order. If the first is vetoed, nothing has happened. */
  writes: Write[];
  /** If it can be undone, the ids of the items that it makes. */
  creates?: string[] | undefined;
  /** See {@link Terms}. */
  handedOn?: string[];
  /** Whether it would still be the plan, asked once its claim has won. */
  holds?(): boolean;
  /** The UUIDs of the items on offer that it takes from other actors. */
  wants?: string[] | undefined;
}

/** An action has happened once it is `committed`, and its result can be seen once it is `written`. */
export type Stage = "committed" | "written";

/** Each try is a claim of its own, made because someone's edit got in between. */
const MOST_TRIES = 5;

/** A copy of an actor inherits its claim. It finishes the writes to itself, and leaves the rest to the original. */
function writesOf(actor: Actor, { writes = [], actor: original }: Claim): Write[] {
  if (original === actor.uuid) return writes;
  const moved = <T extends Write>(write: T) => ({ ...write, uuid: write.uuid.replace(original, actor.uuid) });
  return writes
    .filter((write) => write.uuid.startsWith(original) && !(write.type === "remove" && write.movedTo))
    .map((write) =>
      write.type === "edit" && write.otherwise
        ? moved({ ...write, otherwise: moved(write.otherwise) })
        : moved(write),
    );
}

/** What was begun on this actor and is not finished, with only the writes that are left. */
export function unfinished(integration: Integration, watch: Watch): Plan | undefined {
  const claim = latestClaim(watch.actor);
  const begun = claim?.writes
    ? {
        action: claim.action,
        creates: claim.creates,
        wants: claim.wants,
        writes: writesOf(watch.actor, claim),
      }
    : releasedPlan(watch.actor);
  const writes = remainder(integration, watch, begun?.writes ?? []);
  if (begun) return { ...begun, writes };
  const cards = claim?.actor === watch.actor.uuid ? (claim.undelivered ?? []) : [];
  const isDue = [...writes, ...cards].some(mayWrite) || (claim && isOutdated(watch, claim));
  return isDue
    ? { action: foundry.utils.randomID(), writes: [...writes, ...cards.filter(mayWrite)] }
    : undefined;
}

export function needsMending(integration: Integration, actor: Actor): boolean {
  return remainder(integration, watchOver(actor), []).some(mayWrite);
}

function close(actor: Actor, { writes: _, wants: __, creates, ...claim }: Claim): Promise<void> {
  const fingerprints = creates ? fingerprintsOf(actor, creates) : claim.fingerprints;
  const closed = { ...claim, fingerprints, looseEnds: looseEnds(watchOver(actor), claim) };
  // If this is lost, whoever takes the claim over finds nothing left to write.
  return restate(actor, closed).catch(console.warn);
}

const isLatest = (actor: Actor, { key }: Claim) => latestClaim(actor)?.key === key;

/** Whether each write would find what it expects. */
function isOnCourse(watch: Watch, writes: Write[]): boolean {
  return writes.every((write) => {
    const { stored } = watch.comparison(write.uuid);
    return isExpected(write, stored) || isInPlace(write, stored);
  });
}

async function sendAll(integration: Integration, actor: Actor, claim: Claim, underWay?: () => void) {
  const watch = watchOver(actor);
  const unsent = (claim.writes ?? []).filter(
    (write) => !isInPlace(write, watch.comparison(write.uuid).stored),
  );
  watch.sending++;
  return send(integration, actor, claim, unsent, underWay).finally(() => watch.sending--);
}

/** Closes a claim of this tab's once all is written. If a write was refused, it leaves the rest for a user. */
async function conclude(
  integration: Integration,
  actor: Actor,
  claim: Claim,
  failure: Error | undefined,
): Promise<void> {
  if (!isLatest(actor, claim)) return;
  const writes = unfinished(integration, watchOver(actor))?.writes.filter(mayWrite) ?? [];
  if (writes.length === 0) return close(actor, claim);
  if (!failure) return;
  await restate(actor, { ...claim, writes, stuck: failure.message }).catch(console.warn);
  throw refusal("unfinished", { detail: failure.message });
}

async function takeOver(
  integration: Integration,
  actor: Actor,
  { action, creates, wants, writes }: Plan,
): Promise<void> {
  const [watch, previous] = [watchOver(actor), latestClaim(actor)];
  const mayStillLand = previous?.writes && !previous.stuck && !isFromThisTab(previous);
  const loose = looseEnds(watch, previous, mayStillLand ? writesOf(actor, previous) : []);
  const takeovers = previous?.action === action ? (previous.takeovers ?? 0) + Number(mayStillLand ?? 0) : 0;
  const waiting =
    previous?.undelivered?.filter(({ uuid }) => writes.every((write) => write.uuid !== uuid)) ?? [];
  const cards = [
    ...waiting,
    ...writes.filter((write) => isCard(write) && write.type === "create" && !mayWrite(write)),
  ];
  const undelivered = cards.length > 0 ? cards : undefined;
  // A takeover is no action, so it does not count towards the end of the watch.
  const looseStill = loose && { ...loose, until: loose.until + 1 };
  const terms = {
    action,
    creates,
    wants,
    looseEnds: looseStill,
    takeovers,
    undelivered,
    writes: writes.filter(mayWrite),
  };
  const claim = await stake(actor, previous, terms).catch((error) =>
    Promise.reject(refusal("unfinished", { detail: asRefusal(error).message })),
  );
  if (!claim || !isLatest(actor, claim) || !isOnCourse(watchOver(actor).reread(), claim.writes ?? [])) return;
  await conclude(integration, actor, claim, (await sendAll(integration, actor, claim)).failure);
}

/** Waits until nothing is unfinished on the actor, and finishes whatever its own tab has left. */
export async function settle(integration: Integration, actor: Actor): Promise<void> {
  for (let tries = 0; ; ) {
    const [watch, claim] = [watchOver(actor).reread(), latestClaim(actor)];
    const patience = claim?.writes ? patienceLeft(watch, claim) : 0;
    if (patience > 0) {
      await nextChange(actor, patience);
      continue;
    }
    const plan = unfinished(integration, watch);
    if (!plan) return;
    if (++tries > MOST_TRIES)
      throw refusal("unfinished", { detail: refusal("vetoed", { name: actor.name }).message });
    await takeOver(integration, actor, plan);
  }
}

/**
 * Gives up what is left of a claim. If the actor was never updated, or an item never left it, what the claim has
 * made goes too.
 */
export async function giveUp(integration: Integration, actor: Actor): Promise<void> {
  const watch = watchOver(actor);
  const plan = unfinished(integration, watch);
  if (!plan) return;
  const madeInVain = plan.writes.flatMap((write) => {
    if (write.type === "remove") return write.movedTo ?? [];
    if (write.type === "create" || !(APPLIED in write.changes)) return [];
    return [cardOf(plan.action), ...(plan.creates ?? []).map((id) => `${actor.uuid}.Item.${id}`)];
  });
  const writes = madeInVain.flatMap((uuid) => {
    const { stored } = watch.comparison(uuid);
    return stored ? removalOf(uuid, stored) : [];
  });
  if (!writes.every(mayWrite)) throw refusal("gm-discards");
  await takeOver(integration, actor, { action: plan.action, writes });
}

/** Withdraws a claim for which nothing has been sent, unless another tab has begun to finish it. */
async function withdraw(actor: Actor, claim: Claim): Promise<boolean> {
  const next = await stake(actor, claim, { action: claim.action });
  if (next) restate(actor, next).catch(console.warn);
  return next !== undefined;
}

/** Sees an action through that has happened, and gives the reason if some of it could not be written. */
async function seeThrough(integration: Integration, actor: Actor, claim: Claim, failure?: Refused) {
  try {
    await conclude(integration, actor, claim, failure);
    if (
      unfinished(integration, watchOver(actor))?.action === claim.action ||
      needsMending(integration, actor)
    )
      await settle(integration, actor);
  } catch (error) {
    if (unfinished(integration, watchOver(actor))?.writes.length) return asRefusal(error).about(actor.name);
  }
  return undefined;
}

/**
 * Asks for a plan, and writes it. If another tab gets in first, or something that the plan rests on has changed, it
 * asks again. It throws only if nothing has happened, and otherwise gives the reason for anything left unwritten.
 * Call it in the actor's turn.
 */
export async function transact(
  integration: Integration,
  actor: Actor,
  planning: () => Promise<Plan | undefined> | Plan | undefined,
  reached?: (stage: Stage) => void,
): Promise<Refused | undefined> {
  for (let withdrawals = 0; ; ) {
    if (withdrawals > MOST_TRIES) throw refusal("keeps-changing", { name: actor.name });
    await settle(integration, actor);
    const previous = latestClaim(actor);
    const plan = await planning();
    if (latestClaim(actor)?.key !== previous?.key) continue;
    if (!plan) return undefined;
    const { holds = () => true, ...terms } = plan;
    const wants = [...(plan.wants ?? []), ...itemsChangedBy(plan.writes)];
    if (!areFree(actor, wants)) {
      await giveWay(actor, wants);
      continue;
    }

    // Anyone may finish a claim, so it must not be made before its rivals are known to have lost. A bid is an empty claim.
    const mustBid = isAnyOnOffer(wants);
    const bid = mustBid
      ? await stake(actor, previous, { action: plan.action, writes: [], wants })
      : undefined;
    if (mustBid && !(bid && areFree(actor, wants) && holds())) {
      withdrawals++;
      continue;
    }
    const claim = await stake(actor, bid ?? previous, terms);
    if (!claim) continue;
    if (!isLatest(actor, claim)) return seeThrough(integration, actor, claim);

    const stands = holds() && (mustBid || areFree(actor, wants));
    if (!isOnCourse(watchOver(actor).reread(), plan.writes) || needsMending(integration, actor) || !stands) {
      withdrawals++;
      if (await withdraw(actor, claim)) continue;
      return seeThrough(integration, actor, claim);
    }
    const { failure, nothingSent } = await sendAll(integration, actor, claim, () => reached?.("committed"));
    if (nothingSent && (await withdraw(actor, claim))) throw failure;
    reached?.("written");
    return seeThrough(integration, actor, claim, failure);
  }
}

/** The same in the actor's turn, for a plan that no rule has a part in. It throws if anything is left unwritten. */
export async function writePlan(
  ...[integration, actor, planning]: Parameters<typeof transact>
): Promise<void> {
  const unwritten = await inTurn(actor, () => transact(integration, actor, planning));
  if (unwritten) throw unwritten;
}
