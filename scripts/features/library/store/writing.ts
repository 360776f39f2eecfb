/** Every write to the library: under the lock, from fresh holdings, and the header last. */

import { Listeners } from "../../../base/listeners";
import { inTurn } from "../../../base/queue";
import { asRefusal, type Refused } from "../../../base/refused";
import type { Amendment, EntryEdit, Member } from "../../../core";
import { update, written } from "../../../foundry/documents";
import { flagPath } from "../../../foundry/flags";
import { type JournalPack, writeToPack } from "../../../foundry/packs";
import { libraryCore } from "../core";
import { headerFlag, type Place, readHeader, writablePack } from "./header";
import { documentId, HOLDING, openLibrary, PACK, refresh, storedText } from "./holdings";
import { type Lock, withLock } from "./lock";

/** Few enough that another tab never waits long. */
const CHUNK = 250;

export interface EntryAmendment {
  id: string;
  amendment: Amendment;
}

/** The amendment that saves an edit. `sources` are the files or worlds that its content comes from. */
export function saving(edit: EntryEdit, sources: Member[] = []): Amendment {
  return { edit: { edit, sources } };
}

export interface EntryRefusal {
  id: string;
  refused: Refused;
}

export interface Batch {
  /** Whatever this is when the work ends is written to the header. */
  place: Place | null;
  amend(list: EntryAmendment[]): Promise<EntryRefusal[]>;
}

/** Told when this tab's user has changed something. */
export const edits = new Listeners();

async function write(pack: JournalPack, lock: Lock, list: EntryAmendment[]) {
  await refresh(list.map(({ id }) => documentId(id)));
  const editor = { world: game.world.title, at: Date.now() };
  const texts = new Map<string, string>();
  const refusals: EntryRefusal[] = [];
  for (const { id, amendment } of list) {
    try {
      texts.set(id, libraryCore.amendHolding(id, texts.get(id) ?? storedText(id), amendment, editor));
    } catch (error) {
      refusals.push({ id, refused: asRefusal(error) });
    }
  }
  // Foundry sends every pack's index to players too, so a document is not named after its entry.
  const documents = [...texts]
    .filter(([id, text]) => text !== storedText(id))
    .map(([id, text]) => ({ _id: documentId(id), name: id, [flagPath(HOLDING)]: text }));
  const { create = [], update = [] } = Object.groupBy(documents, ({ _id }) =>
    pack.index.has(_id) ? "update" : "create",
  );
  lock.require();
  await writeToPack(pack, "create", create);
  lock.require();
  await writeToPack(pack, "update", update);
  await refresh(documents.map(({ _id }) => _id));
  return { refusals, created: create.length };
}

export async function inBatch<T>(work: (batch: Batch) => Promise<T>): Promise<T> {
  await openLibrary();
  return inTurn({ uuid: PACK }, async () => {
    const { pack, header } = await writablePack();
    const locked = async (lock: Lock) => {
      const { place, whole } = readHeader(pack, header);
      let documents = pack.index.size;
      // New documents would make up the number, and hide the loss.
      if (!whole) written(await update(header, headerFlag.update({ documents, place })), header.name);
      const batch: Batch = {
        place,
        async amend(list) {
          const { refusals, created } = await write(pack, lock, list);
          documents += created;
          return refusals;
        },
      };
      const result = await work(batch);
      Object.assign(lock.closing, headerFlag.update({ documents, place: batch.place }));
      return result;
    };
    return withLock(header, locked);
  }).catch((error) => Promise.reject(asRefusal(error)));
}

/** Amends holdings, in order. Gives those that were refused; they do not spoil the rest. */
export async function amend(
  list: EntryAmendment[],
  progress?: (done: number) => void,
): Promise<EntryRefusal[]> {
  await openLibrary();
  const refusals: EntryRefusal[] = [];
  for (let done = 0; done < list.length; ) {
    const chunk = list.slice(done, done + CHUNK);
    refusals.push(...(await inBatch((batch) => batch.amend(chunk))));
    done += chunk.length;
    edits.tell();
    progress?.(done);
  }
  return refusals;
}

export async function amendOne(id: string, amendment: Amendment): Promise<void> {
  const [failure] = await amend([{ id, amendment }]);
  if (failure) throw failure.refused;
}
