/**
 * One writer at a time. Foundry has no compare-and-swap, but it orders all updates: of two tabs that
 * each write a claim and then look, the later sees the earlier's.
 */

import { flagPath, rawFlag } from "../flags";
import { update, written } from "../foundry/documents";
import { deletion } from "../foundry/versions";
import type { Data } from "../module";
import { refusal } from "../refused";

type Claimable = Actor | JournalEntry;

const FLAG = "claims";
const LIFETIME_MS = 15_000;
const TRIES = 4;
const MOST_BACKOFF_MS = 300;
const POLL_MS = 50;

/** Kept in memory only, since a duplicated tab would inherit anything stored. */
const TAB = foundry.utils.randomID();

/** Each other tab's key, and how many milliseconds its claim has left. */
function rivals(document: Claimable): [key: string, left: number][] {
  const claims = rawFlag(document, FLAG);
  return (
    Object.entries(typeof claims === "object" ? (claims as Data) : {})
      .filter(([key]) => key !== TAB)
      // The server's clock may restart, so a claim from its future expires as well.
      .map(([key, made]) => [key, LIFETIME_MS - Math.abs(game.time.serverTime - Number(made)) || 0])
  );
}

/** How many milliseconds remain until no other tab has a claim. */
export function claimedFor(document: Claimable): number {
  return Math.max(0, ...rivals(document).map(([, left]) => left));
}

/** Waits until every other tab's claim is released or has expired. */
export async function unclaimed(document: Claimable): Promise<void> {
  while (claimedFor(document) > 0) await new Promise((resume) => setTimeout(resume, POLL_MS));
}

async function release(document: Claimable, changes: Data): Promise<void> {
  const expired = rivals(document).flatMap(([key, left]) => (left > 0 ? [] : key));
  const removals = [TAB, ...expired].map((key) => deletion(flagPath(FLAG), key));
  await update(document, Object.assign({}, changes, ...removals), { render: false });
}

async function claim(document: Claimable, patient: boolean): Promise<void> {
  const outlasted = performance.now() + LIFETIME_MS;
  for (let tries = 1; ; tries++) {
    const last = patient ? performance.now() > outlasted : tries === TRIES;
    if (claimedFor(document) === 0) {
      const mine = { [flagPath(`${FLAG}.${TAB}`)]: game.time.serverTime };
      written(await update(document, mine, { render: false, diff: false }), document.name);
      if (claimedFor(document) === 0) return;
      await release(document, {});
    }
    if (last) throw refusal("busy", { name: document.name });
    // Both rivals may have stood back, so each waits a different while.
    await new Promise((resume) =>
      setTimeout(resume, Math.random() * MOST_BACKOFF_MS * Math.min(tries, TRIES)),
    );
  }
}

/**
 * Runs `work` under a claim. Changes that it puts in `closing` are written with the claim's release.
 * A `patient` caller waits long enough for a closed tab's claim to expire.
 */
export async function withClaim<T>(
  document: Claimable,
  work: (closing: Data) => Promise<T>,
  { patient = false } = {},
): Promise<T> {
  await claim(document, patient);
  const closing: Data = {};
  try {
    return await work(closing);
  } finally {
    // A claim that cannot be released expires, and steps that stay listed are skipped next time.
    await release(document, closing).catch(console.error);
  }
}
