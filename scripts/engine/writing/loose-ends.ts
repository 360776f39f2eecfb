/**
 * What a claim that was taken over may yet write, should its tab only have been slow.
 *
 * Such a write may land while none of the actor's owners is online. So the claims that follow store what its documents
 * ought to hold, and a page that arrives later compares.
 */

import type { Write } from "../../contracts/writes";
import type { Claim, LooseEnds } from "./claims";
import { isSame } from "./values";
import type { Watch } from "./watching";
import { isCard, valuesSetBy } from "./writes";

/** For this many actions, the owners look out for those writes. */
const LOOSE_FOR = 20;

/** Enough of a write to know it by. A card replaces one that has its id, whereas a second such item is refused. */
function traceOf(write: Write): Write {
  const { type, uuid } = write;
  if (type === "create") return { type, uuid, data: isCard(write) ? { flags: write.data.flags } : {} };
  return type === "edit" ? { type, uuid, changes: write.changes, before: {} } : { type, uuid, before: {} };
}

/** By UUID, the right values of all that these writes would replace. Null for a document that ought not to exist. */
function atRisk(watch: Watch, writes: Write[]): LooseEnds["right"] {
  const documents = [...Map.groupBy(writes, ({ uuid }) => uuid)].map(([uuid, own]) => {
    const { right } = watch.comparison(uuid);
    const paths = own.flatMap((write) =>
      Object.keys(write.type === "remove" ? (right ?? {}) : valuesSetBy(write)),
    );
    return [uuid, right && Object.fromEntries(paths.sort().map((path) => [path, right[path] ?? null]))];
  });
  return Object.fromEntries(documents);
}

/** Those of a claim as they now stand. `added` are the writes of one that is being taken from another tab. */
export function looseEnds(
  watch: Watch,
  claim: Claim | undefined,
  added: Write[] = [],
): LooseEnds | undefined {
  const kept = claim?.looseEnds && claim.looseEnds.until >= claim.number ? claim.looseEnds : undefined;
  // Pages disagree about another compendium's actor, which only some of them have loaded.
  const isSeenByAll = ({ uuid }: Write) =>
    !uuid.startsWith("Compendium.") || uuid.startsWith(watch.actor.uuid);
  const writes = [...(kept?.writes ?? []), ...added.filter(isSeenByAll).map(traceOf)];
  if (!claim || writes.length === 0) return undefined;
  const until = kept && added.length === 0 ? kept.until : claim.number + LOOSE_FOR;
  return { until, writes, right: atRisk(watch, writes) };
}

/** Whether someone has edited a value since the claim stored it. */
export function isOutdated(watch: Watch, { looseEnds: loose }: Claim): boolean {
  return loose !== undefined && !watch.isAmiss && !isSame(loose.right, atRisk(watch, loose.writes));
}
