/** The one document of the compendium that is no holding. Writers claim it, and it says how far sync has come. */

import * as v from "valibot";
import { say } from "../../../base/words";
import { written } from "../../../foundry/documents";
import { ownFlag } from "../../../foundry/flags";
import {
  createWorldPack,
  followed,
  hideFromPlayers,
  type JournalPack,
  packDocuments,
  worldPack,
  writeToPack,
} from "../../../foundry/packs";
import { PACK } from "./holdings";
import { syncRefusal } from "./refusals";

const HEADER_ID = "scriptoriumIndex";

/** Long enough for a rival tab's header to land. It would replace ours, and our claim with it. */
const SETTLING_MS = 250;

const place = v.object({
  library: v.string(),
  epoch: v.string(),
  cursor: v.nullable(v.object({ mark: v.string(), position: v.number() })),
  /** The entries whose head could not be taken in, and the release of the module that tried. */
  skipped: v.array(v.object({ id: v.string(), message: v.string(), release: v.string() })),
});

/** A world's place in a library's log. */
export type Place = v.InferOutput<typeof place>;

export const headerFlag = ownFlag("library", 1, { documents: v.number(), place: v.nullable(place) });

/** The same place, with everything to be fetched again. */
export function rewound(place: Place): Place {
  return { ...place, cursor: null, skipped: [] };
}

/** What the header says. If documents have gone missing since it was written, its cursor is void. */
export function readHeader(pack: JournalPack, header: JournalEntry): { place: Place | null; whole: boolean } {
  const { documents = 0, place = null } = headerFlag.read(header) ?? {};
  const whole = pack.index.size >= documents;
  return { place: place && !whole ? rewound(place) : place, whole };
}

/** Null if the world has never synced, or has lost its header. */
export async function currentPlace(): Promise<Place | null> {
  const pack = worldPack(PACK);
  const [header] = pack ? await packDocuments(pack, [HEADER_ID]) : [];
  return pack && header ? readHeader(pack, header).place : null;
}

/** A compendium of the world, which is made if it is missing. */
export async function unlockedPack(id: string, label: string): Promise<JournalPack> {
  const existing = worldPack(id);
  const pack = existing ?? (await createWorldPack(id, label));
  // Foundry remembers the lock of a deleted compendium.
  if (!existing && pack.locked) await pack.configure({ locked: false });
  if (pack.locked) throw syncRefusal("locked", { name: pack.title });
  return pack;
}

/** The compendium and its header, which are made if they are missing. */
export async function writablePack(): Promise<{ pack: JournalPack; header: JournalEntry }> {
  const name = say("Library.Sync.compendium");
  const pack = await unlockedPack(PACK, name);
  if (!pack.index.has(HEADER_ID)) await hideFromPlayers(pack);
  if (!pack.index.has(HEADER_ID)) {
    await writeToPack(pack, "create", [{ _id: HEADER_ID, name }]);
    await new Promise((resume) => setTimeout(resume, SETTLING_MS));
  }
  const [header] = await packDocuments(pack, [HEADER_ID]);
  return { pack, header: followed(pack, written(header, name)) };
}
