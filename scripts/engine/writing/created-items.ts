/** The items that the last action made. Undo deletes them, and must not take anyone's later edits with them. */

import { Refused } from "../../base/refused";
import { say } from "../../base/words";
import type { Write } from "../../contracts/writes";
import { core } from "../../core";
import { lastActionFlag } from "../actions/last-action";
import { latestClaim } from "./claims";
import { idOf, isItem } from "./writes";

/** Leaves out flags and sorting, which other code changes unasked. */
export function fingerprint(item: Item): string {
  const { name, img, system, effects } = item.toObject();
  return core.derivedId(JSON.stringify([name, img, system, effects.length]), "made");
}

/** The ids of the items that these writes may make. */
export function itemsCreatedBy(writes: Write[]): string[] {
  return writes
    .flatMap((write) => (write.type === "edit" ? (write.otherwise ?? []) : write))
    .filter((write) => write.type === "create" && isItem(write))
    .map(idOf);
}

/** The ids of those that the last action made. */
export function madeLast(actor: Actor): string[] {
  return Object.keys(latestClaim(actor)?.fingerprints ?? {});
}

/** An item that an earlier action of the same chain made keeps the fingerprint that it was given then. */
export function fingerprintsOf(actor: Actor, ids: string[]): Record<string, string> {
  const known = latestClaim(actor)?.fingerprints ?? {};
  const items = ids.flatMap((id) => actor.items.get(id) ?? []);
  return Object.fromEntries(items.map((item) => [item.id, known[item.id ?? ""] ?? fingerprint(item)]));
}

/** Refuses writes that would delete one of them after it has been edited. */
export function requireUnedited(actor: Actor, writes: Write[]): void {
  const made = latestClaim(actor)?.fingerprints ?? lastActionFlag.read(actor)?.made ?? {};
  for (const id of writes.filter(({ type }) => type === "remove").map(idOf)) {
    const item = actor.items.get(id);
    if (item && id in made && made[id] !== fingerprint(item))
      throw new Refused("changed-since", say("EditedSince", { name: item.name }));
  }
}
