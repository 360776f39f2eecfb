import type { Source, Store } from "../../practice-table/protocol.ts";

/** These tell when, and by whom, and not what. */
const INCIDENTAL = ["claims", "timestamp", "_stats", "author"];

/**
 * All that the server holds about an actor: its sheet, flags, items, cards and place in the tracker.
 * Ids are numbered as they appear, so that two copies with the same history are equal.
 */
export function outcome(store: Store, id: string): unknown {
  const combatants = store.Combat.flatMap((combat) => combat.combatants as Source[]);
  const all = {
    actor: store.Actor.find(({ _id }) => _id === id),
    cards: store.ChatMessage.filter(({ speaker }) => (speaker as { actor?: string }).actor === id),
    tracker: combatants.filter(({ actorId }) => actorId === id),
  };
  const ids: string[] = [];
  const text = JSON.stringify(all, withoutIncidentals).replace(/\b[A-Za-z0-9]{16}\b/g, (found) => {
    if (!ids.includes(found)) ids.push(found);
    return `#${ids.indexOf(found)}`;
  });
  return JSON.parse(text);
}

function withoutIncidentals(key: string, value: unknown): unknown {
  if (key === "logbook") return Object.values(value as object).map((entry) => JSON.parse(entry));
  const onlyClaims = key === "scriptorium" && Object.keys(value as object).join() === "claims";
  return INCIDENTAL.includes(key) || onlyClaims ? undefined : value;
}
