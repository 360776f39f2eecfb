/**
 * One writer at a time. Foundry has no compare-and-swap, but it orders all updates: of two tabs that
 * each write a claim and then look, the later sees the earlier's.
 */

import { flagPath, rawFlag } from "../flags";
import { update, written } from "../foundry/documents";
import { deletion } from "../foundry/versions";
import type { Data } from "../module";
import { refusal } from "../refused";

const FLAG = "claims";
const LIFETIME_MS = 15_000;
const TRIES = 4;
const MOST_BACKOFF_MS = 300;

/** Kept in memory only, since a duplicated tab would inherit anything stored. */
const TAB = foundry.utils.randomID();

/** Each other tab's key, and how many milliseconds its claim has left. */
function rivals(actor: Actor): [key: string, left: number][] {
  const claims = rawFlag(actor, FLAG);
  return (
    Object.entries(typeof claims === "object" ? (claims as Data) : {})
      .filter(([key]) => key !== TAB)
      // The server's clock may restart, so a claim from its future expires as well.
      .map(([key, made]) => [key, LIFETIME_MS - Math.abs(game.time.serverTime - Number(made)) || 0])
  );
}

/** How many milliseconds remain until no other tab has a claim. */
export function claimedFor(actor: Actor): number {
  return Math.max(0, ...rivals(actor).map(([, left]) => left));
}

async function release(actor: Actor, changes: Data): Promise<void> {
  const expired = rivals(actor).flatMap(([key, left]) => (left > 0 ? [] : key));
  const removals = [TAB, ...expired].map((key) => deletion(flagPath(FLAG), key));
  await update(actor, Object.assign({}, changes, ...removals), { render: false });
}

async function claim(actor: Actor): Promise<void> {
  for (let tries = 1; ; tries++) {
    if (claimedFor(actor) === 0) {
      const mine = { [flagPath(`${FLAG}.${TAB}`)]: game.time.serverTime };
      written(await update(actor, mine, { render: false, diff: false }), actor.name);
      if (claimedFor(actor) === 0) return;
      await release(actor, {});
    }
    if (tries === TRIES) throw refusal("busy", { name: actor.name });
    // Both rivals may have stood back, so each waits a different while.
    await new Promise((resume) => setTimeout(resume, Math.random() * MOST_BACKOFF_MS * tries));
  }
}

/** Runs `work` under a claim. Changes that it puts in `closing` are written with the claim's release. */
export async function withClaim<T>(actor: Actor, work: (closing: Data) => Promise<T>): Promise<T> {
  await claim(actor);
  const closing: Data = {};
  try {
    return await work(closing);
  } finally {
    // A claim that cannot be released expires, and steps that stay listed are skipped next time.
    await release(actor, closing).catch(console.error);
  }
}
