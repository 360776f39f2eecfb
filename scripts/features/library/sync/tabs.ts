/**
 * Of one browser's tabs on a world, only the one last used syncs, since a browser allows few connections to
 * a server. Plain http has no `navigator.locks`, so they agree by broadcast. Two that both sync do no harm.
 */

import { MODULE } from "../../../base/module";
import { seat } from "./credentials";
import { keepSyncing, wake } from "./loop";
import { type Report, replaceReport, report, reports } from "./report";

const HEARTBEAT_MS = 20_000;
/** A hidden tab's timers may run only once a minute. */
const SILENCE_MS = 90_000;

/** The tab of the highest rank leads. No report means that it is closing. */
interface Announcement {
  rank: number;
  report?: Report;
}

let channel: BroadcastChannel | undefined;
let rank = 0;
let leading: AbortController | undefined;
let silence: number | undefined;

function announce(announcement: Announcement = { rank, report: report() }): void {
  if (leading) channel?.postMessage(announcement);
}

/** Makes this the tab that syncs, starting now. */
export function lead(): void {
  clearTimeout(silence);
  rank = Math.max(rank + 1, Date.now()) + Math.random();
  if (leading) wake();
  else {
    leading = new AbortController();
    void keepSyncing(leading.signal);
  }
  announce();
}

function hear(other: Announcement): void {
  if (leading && other.rank < rank) announce();
  else if (!other.report) lead();
  else {
    leading?.abort();
    leading = undefined;
    rank = other.rank;
    clearTimeout(silence);
    silence = window.setTimeout(lead, SILENCE_MS);
    replaceReport(other.report);
  }
}

export function joinTabs(): void {
  channel = new BroadcastChannel(`${MODULE} ${seat()}`);
  channel.addEventListener("message", ({ data }) => hear(data));
  reports.add(() => announce());
  setInterval(() => announce(), HEARTBEAT_MS);
  addEventListener("pagehide", () => announce({ rank }));
  lead();
}
