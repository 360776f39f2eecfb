/**
 * A compendium of copies for players, who cannot read the library itself. A document is named after its entry's id
 * and a digest of what it was made from, so a GM learns from the index alone which are out of date.
 */

import type { Data } from "../../../base/module";
import { ifReadable, reporting } from "../../../base/refused";
import { core } from "../../../core";
import { hideFromPlayers, worldPack, writeToPack } from "../../../foundry/packs";
import { unlockedPack } from "./header";
import { documentId } from "./holdings";

const CHUNK = 250;

/** The document that an entry's copy should be now. */
export interface WantedCopy {
  digest: string;
  /** The update that stores it. */
  contents(): Data;
}

/** By each entry's id. */
export function publishedDigests(pack: string): Map<string, string> {
  const names = [...(worldPack(pack)?.index.values() ?? [])].map(({ name = "" }) => name.split(" "));
  return new Map(names.map(([id = "", digest = ""]) => [id, digest]));
}

/** Writes the copies that are missing or out of date, and deletes those of which none is wanted. */
export async function publish(
  name: string,
  label: string,
  wanted: Map<string, WantedCopy | undefined>,
): Promise<void> {
  const digests = publishedDigests(name);
  const due = [...wanted].filter(([id, copy]) => copy?.digest !== digests.get(id));
  if (due.length === 0) return;
  const pack = await unlockedPack(name, label);
  if (pack.index.size === 0) await hideFromPlayers(pack, "LIMITED");
  const work = Object.groupBy(due, ([id, copy]) =>
    copy ? (digests.has(id) ? "update" : "create") : "delete",
  );
  for (const action of ["delete", "update", "create"] as const) {
    const list = work[action] ?? [];
    for (let done = 0; done < list.length; done += CHUNK) {
      const documents = list
        .slice(done, done + CHUNK)
        .flatMap(
          ([id, copy]) =>
            ifReadable(() => ({ _id: documentId(id), name: `${id} ${copy?.digest}`, ...copy?.contents() })) ??
            [],
        );
      await writeToPack(pack, action, documents);
    }
  }
}

const contentDigests = new WeakMap<object, string>();

/** It changes with the entry's content. */
export function contentDigest(entry: object): string {
  const digest = contentDigests.get(entry) ?? core.derivedId(JSON.stringify(entry), "content");
  contentDigests.set(entry, digest);
  return digest;
}

/** A pull arrives in many chunks, and each write goes to every player. */
const SETTLING_MS = 300;

/** Gives a function that has the active GM do the work, once changes have stopped coming. */
export function whenSettled(work: () => unknown): () => void {
  return foundry.utils.debounce(() => void (game.users.activeGM?.isSelf && reporting(work)), SETTLING_MS);
}
