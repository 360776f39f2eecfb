/** Takes in the server's log, from the cursor to its end. */

import { MODULE } from "../../../base/module";
import { asRefusal } from "../../../base/refused";
import { allHeld } from "../store";
import { currentPlace, type Place, rewound } from "../store/header";
import { syncRefusal } from "../store/refusals";
import { type Batch, inBatch } from "../store/writing";
import { linkOf, type Pairing } from "./credentials";
import { type DatedRevision, fetchChanges } from "./server";

import { amendWorldSync } from "./world";

/** The header is written often, so it must stay small. */
const MOST_SKIPPED = 200;

const release = () => String(game.modules.get(MODULE)?.version);

/** The start of a library's log, in a new epoch. */
export function startOf(library: string): Place {
  return { library, epoch: foundry.utils.randomID(), cursor: null, skipped: [] };
}

/** Does the work, unless another tab has moved on from `place` meanwhile. */
function from(place: Place | null, work: (batch: Batch) => unknown): Promise<void> {
  return inBatch(async (batch) => {
    if (batch.place?.epoch === place?.epoch && batch.place?.cursor?.mark === place?.cursor?.mark)
      await work(batch);
  });
}

function move(place: Place | null, to: Place): Promise<void> {
  return from(place, (batch) => {
    batch.place = to;
  });
}

/** Where the next pull starts. */
export async function placeIn({ library }: Pairing): Promise<Place> {
  for (;;) {
    const place = await currentPlace();
    if (!place) await move(place, startOf(library.id));
    else if (place.library !== library.id) throw syncRefusal("another-library", { library: library.name });
    // This release may be able to read what an earlier one could not.
    else if (place.skipped.some((skipped) => skipped.release !== release()))
      await move(place, rewound(place));
    else return place;
  }
}

/** Holdings are written before the cursor, so they may have seen more of the log. The server must have that too. */
function witness({ epoch, cursor }: Place): string | undefined {
  let furthest = cursor;
  for (const { base } of allHeld().map(({ holding }) => holding)) {
    if (base?.epoch === epoch && base.position > (furthest?.position ?? -1)) furthest = base;
  }
  return furthest === cursor ? undefined : furthest?.mark;
}

async function receive(pairing: Pairing, place: Place, revisions: DatedRevision[]): Promise<void> {
  const last = revisions.at(-1);
  if (!last) return;
  const link = linkOf(pairing, place.epoch);
  const arrived = new Set(revisions.map(({ entry }) => entry));
  await from(place, async (batch) => {
    const refusals = await batch.amend(
      revisions.map((revision) => ({ id: revision.entry, amendment: { receive: { revision, link } } })),
    );
    const skipped = [
      ...place.skipped.filter(({ id }) => !arrived.has(id)),
      ...refusals.map(({ id, refused }) => ({ id, message: refused.message, release: release() })),
    ];
    batch.place = {
      ...place,
      cursor: { mark: last.mark, position: last.position },
      skipped: skipped.slice(-MOST_SKIPPED),
    };
  });
}

/** Gives the place at the log's end. Given `interrupt`, it first waits a while for news, or for that signal. */
export async function pull(pairing: Pairing, interrupt?: AbortSignal): Promise<Place> {
  for (let waiting = interrupt; ; waiting = undefined) {
    const place = await placeIn(pairing);
    const marks = { after: place.cursor?.mark, witness: witness(place) };
    try {
      const { revisions, more } = await fetchChanges(pairing, marks, waiting);
      await receive(pairing, place, revisions);
      const reached = await placeIn(pairing);
      const end = revisions.at(-1)?.mark ?? marks.after;
      if (!(more && revisions.length > 0) && reached.epoch === place.epoch && reached.cursor?.mark === end)
        return reached;
    } catch (error) {
      const replaced = asRefusal(error).code === "log-replaced" && (marks.after ?? marks.witness);
      if (!replaced && !waiting?.aborted) throw error;
      if (replaced)
        await amendWorldSync({ restoredAt: Date.now() }).then(() => move(place, startOf(place.library)));
    }
  }
}
