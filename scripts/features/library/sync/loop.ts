/** Round after round, for as long as this tab is the one that syncs. */

import { currentPairing } from "./credentials";
import { report } from "./report";
import { round } from "./round";

const FIRST_BACKOFF_MS = 1_000;
const MOST_BACKOFF_MS = 30_000;
/** A token that is refused may be known again once a backup has been restored. */
const REFUSED_MS = 60_000;
/** In case a server or a proxy answers a long poll at once. */
const SHORTEST_POLL_MS = 500;

let alarm = new AbortController();

/** Ends a long poll or a pause, so that a round starts now. */
export function wake(): void {
  alarm.abort();
}

let retry = new AbortController();

/** The same, even after a refused token, which an edit is no reason to try again. */
export function wakeFully(): void {
  retry.abort();
  retry = new AbortController();
  wake();
}

function pause(woken: AbortSignal, milliseconds?: number): Promise<void> {
  return new Promise((resume) => {
    if (woken.aborted) resume();
    woken.addEventListener("abort", () => resume());
    if (milliseconds !== undefined) setTimeout(resume, milliseconds);
  });
}

/** Worlds that lost one server together should not all return together. */
function backoff(failures: number): number {
  return Math.min(FIRST_BACKOFF_MS * 2 ** failures, MOST_BACKOFF_MS) * (1 - Math.random() / 2);
}

export async function keepSyncing(stop: AbortSignal): Promise<void> {
  let [failures, idle] = [0, false];
  while (!stop.aborted) {
    alarm = new AbortController();
    const woken = AbortSignal.any([alarm.signal, stop]);
    if (!currentPairing()) {
      idle = false;
      await pause(woken);
      continue;
    }
    try {
      await Promise.all(idle ? [round(woken), pause(woken, SHORTEST_POLL_MS)] : [round()]);
      [failures, idle] = [0, !woken.aborted];
    } catch {
      // The round has reported it.
      idle = false;
      const isRefused = report().error?.code === "unauthorised";
      await (isRefused
        ? pause(AbortSignal.any([stop, retry.signal]), REFUSED_MS)
        : pause(woken, backoff(failures++)));
    }
  }
}
