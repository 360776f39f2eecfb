/** How long to wait for another tab. Waiting is measured on this page alone, so no clocks are compared. */

import { listen } from "../../foundry/hooks";
import { type Claim, isFromThisTab } from "./claims";
import type { Watch } from "./watching";

/** How long a claim may be silent before another tab takes it over. It doubles at each takeover, so slow tabs let each other finish. */
export const PATIENCE_MS = 5_000;

/** The claims of this user that were open when the page loaded. The page that made them has most likely gone. */
const orphans = new Set<string>();

export function adoptClaim({ key, user }: Claim): void {
  if (user === game.user.id) orphans.add(key);
}

/** The milliseconds until an open claim may be taken over, by a tab that is not itself busy with the actor. */
export function patienceLeft(watch: Watch, claim: Claim): number {
  const isGone = orphans.has(claim.key) || !game.users.get(claim.user)?.active;
  if (claim.stuck || isGone || isFromThisTab(claim) || claim.actor !== watch.actor.uuid) return 0;
  return Math.max(0, watch.heardAt + PATIENCE_MS * 2 ** (claim.takeovers ?? 0) - performance.now());
}

/** Waits until the actor is next updated, or a user comes or goes, or the time is up. */
export function nextChange(actor: Actor, milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      for (const stop of stops) stop();
      resolve();
    };
    const timer = setTimeout(end, milliseconds);
    const stops = [
      listen("updateActor", ({ uuid }: Actor) => void (uuid === actor.uuid && end())),
      listen("userConnected", end),
    ];
  });
}
