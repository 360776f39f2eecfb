/** A thing on offer can be claimed on any of several actors, whose claims are in no common order. */

import { ifReadable, refusal } from "../../base/refused";
import { say } from "../../base/words";
import type { Write } from "../../contracts/writes";
import { allActors } from "../../foundry/actors";
import { nameAt } from "../../foundry/documents";
import { type Claim, latestClaim } from "../writing/claims";
import { nextChange, PATIENCE_MS } from "../writing/waiting";
import { isItem } from "../writing/writes";
import { allMarks, presentUuid, takenMark } from "./marks";
import { offerFlag } from "./posting";

/** The UUIDs of the items that these writes edit or remove. Clearing away a taken original competes with nobody. */
export function itemsChangedBy(writes: Write[]): string[] {
  const clearsAway = (write: Write) =>
    write.type === "remove" &&
    write.movedTo !== undefined &&
    write.movedTo === takenMark(write.uuid)?.arrival;
  return writes.flatMap((write) =>
    isItem(write) && write.type !== "create" && !clearsAway(write) ? write.uuid : [],
  );
}

export function isAnyOnOffer(items: string[]): boolean {
  if (items.length === 0) return false;
  const offered = game.messages.contents.flatMap(
    (message) => ifReadable(() => offerFlag.read(message))?.items ?? [],
  );
  const marks = allMarks();
  return offered.some((item) => items.includes(presentUuid(item, marks)));
}

interface Rival {
  actor: Actor;
  claim: Claim;
  /** The UUID of the item that both want. */
  item: string;
}

/** Another actor with an open claim to one of these items. */
function rivalOf({ uuid }: Actor, items: string[]): Rival | undefined {
  for (const actor of items.length > 0 ? allActors() : []) {
    const claim = actor.uuid === uuid ? undefined : ifReadable(() => latestClaim(actor));
    if (!claim?.writes || claim.actor !== actor.uuid) continue;
    const item = [...(claim.wants ?? []), ...itemsChangedBy(claim.writes)].find((one) => items.includes(one));
    if (item) return { actor, claim, item };
  }
  return undefined;
}

function isAnyTaken(items: string[]): boolean {
  const marks = items.length > 0 ? allMarks() : [];
  return items.some((item) => takenMark(item, marks));
}

/** Whether none of them has been taken, or is being. */
export function areFree(actor: Actor, items: string[]): boolean {
  return !isAnyTaken(items) && !rivalOf(actor, items);
}

/** Waits for another actor's claim to one of these items. Refuses if it stays open, or if one is taken already. */
export async function giveWay(actor: Actor, items: string[]): Promise<void> {
  if (isAnyTaken(items)) throw refusal("taken-away", { name: actor.name });
  const deadline = performance.now() + 2 * PATIENCE_MS;
  for (let rival = rivalOf(actor, items); rival; rival = rivalOf(actor, items)) {
    const user = game.users.get(rival.claim.user);
    const left = user?.active || rival.actor.isOwner ? deadline - performance.now() : 0;
    if (left <= 0)
      throw refusal("being-taken", { user: user?.name ?? say("Someone"), item: nameAt(rival.item) ?? "" });
    await nextChange(rival.actor, left);
  }
}
