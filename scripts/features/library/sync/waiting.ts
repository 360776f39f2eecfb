/** What has yet to go up. It is derived from the holdings, so there is no queue to lose. */

import { asRefusal } from "../../../base/refused";
import type { EntryChange, Link } from "../../../core";
import { libraryCore } from "../core";
import { allHeld, type Held } from "../store";
import { report } from "./report";

/** A change to send, or why it cannot go. */
type Outgoing = { id: string; change: EntryChange } | { id: string; message: string };

const derived = new WeakMap<Held, { under: string; outgoing?: Outgoing }>();

function derive({ id, text }: Held, link: Link): Outgoing | undefined {
  try {
    const change = libraryCore.waitingChange(text, link);
    return change ? { id, change } : undefined;
  } catch (error) {
    return { id, message: asRefusal(error).message };
  }
}

function outgoingOf(held: Held, link: Link): Outgoing | undefined {
  const { own, base } = held.holding;
  // Nearly every holding is just what was pulled, and need not cross into the core.
  if (!own && base?.epoch === link.epoch) return undefined;
  const under = `${link.epoch} ${link.reader}`;
  if (derived.get(held)?.under !== under) derived.set(held, { under, outgoing: derive(held, link) });
  return derived.get(held)?.outgoing;
}

/** The changes that can go, and the entries that are stuck. */
export function waiting(link: Link): { changes: EntryChange[]; stuck: { id: string; message: string }[] } {
  const { refusals, place } = report();
  const stuck = new Map(place?.skipped.map(({ id, message }) => [id, message]));
  const changes: EntryChange[] = [];
  for (const outgoing of allHeld().flatMap((held) => outgoingOf(held, link) ?? [])) {
    // A change can only be stale while the entry's head cannot be read.
    if (stuck.has(outgoing.id)) continue;
    const refusal = refusals.get(outgoing.id);
    if ("message" in outgoing) stuck.set(outgoing.id, outgoing.message);
    else if (refusal?.change === outgoing.change.id) stuck.set(outgoing.id, refusal.message);
    else changes.push(outgoing.change);
  }
  return { changes, stuck: [...stuck].map(([id, message]) => ({ id, message })) };
}
