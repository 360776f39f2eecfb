/** Reading any compendium, and keeping one of journal entries that belongs to the world. */

import { type Data, MODULE } from "../base/module";
import { refusal } from "../base/refused";
import { listen } from "./hooks";
import { since } from "./versions";

/** What we use of one. Foundry's own types for queries are too deep to check quickly. */
interface Pack<Doc> {
  index: {
    size: number;
    has(id: string): boolean;
    keys(): Iterable<string>;
    values(): Iterable<{ name?: string }>;
  };
  get(id: string): Doc | undefined;
  getDocuments(query?: Data): Promise<Doc[]>;
}

export interface JournalPack extends Pack<JournalEntry> {
  collection: string;
  title: string;
  locked: boolean;
  configure(settings: Data): Promise<unknown>;
  deleteCompendium(): Promise<unknown>;
}

type Write = (data: unknown[], options: Data) => Promise<unknown[]>;

export function worldPack(name: string): JournalPack | undefined {
  return game.packs.get(`world.${name}`) as unknown as JournalPack | undefined;
}

export async function createWorldPack(name: string, label: string): Promise<JournalPack> {
  const packs = since(13) ? foundry.documents.collections.CompendiumCollection : CompendiumCollection;
  const failure = await packs.createCompendium({ name, label, type: "JournalEntry" }).catch((error) => error);
  // Another tab may have made it first.
  const pack = worldPack(name);
  if (!pack) throw failure instanceof Error ? failure : refusal("vetoed", { name: label });
  return pack;
}

/** Keeps it out of their sidebar. With `LIMITED`, it is still meant to be read by our code. */
export async function hideFromPlayers(pack: JournalPack, level: "NONE" | "LIMITED" = "NONE"): Promise<void> {
  await pack.configure({
    ownership: { PLAYER: level, TRUSTED: level, ASSISTANT: "OWNER", GAMEMASTER: "OWNER" },
  });
}

/**
 * Those of these documents that exist. Foundry keeps its cached ones current, so only the rest are fetched.
 * From version 13 a fetch replaces what was cached, and a sheet that is open on it goes stale.
 */
export async function packDocuments<Doc>(pack: Pack<Doc>, ids: string[]): Promise<Doc[]> {
  const absent = [...new Set(ids)].filter((id) => !pack.get(id) && pack.index.has(id));
  if (absent.length > 0)
    await pack.getDocuments(absent.length === pack.index.size ? {} : { _id__in: absent });
  return ids.flatMap((id) => pack.get(id) ?? []);
}

/** Every document of the compendium with this id, if there is one. Use it in place of `getDocuments()`. */
export async function packContents(collection: string): Promise<unknown[] | undefined> {
  const pack = game.packs.get(collection) as Pack<unknown> | undefined;
  return pack && packDocuments(pack, [...pack.index.keys()]);
}

/** A document that stays current, even if another package fetches it again and so replaces the cached one. */
export function followed(pack: JournalPack, document: JournalEntry): JournalEntry {
  let latest = document;
  return new Proxy({} as JournalEntry, {
    get(_, key) {
      latest = pack.get(document.id ?? "") ?? latest;
      const value: unknown = Reflect.get(latest, key);
      return typeof value === "function" ? value.bind(latest) : value;
    },
  });
}

/** Creates, updates or deletes documents under the ids that they carry, and refuses unless all were written. */
export async function writeToPack(
  pack: JournalPack,
  action: "create" | "update" | "delete",
  list: Data[],
): Promise<void> {
  if (list.length === 0) return;
  const entries = JournalEntry.implementation as unknown as Record<`${typeof action}Documents`, Write>;
  const ids = list.map(({ _id }) => _id);
  // A client is told only of the documents in its cache, so the options name them all.
  const options = { pack: pack.collection, keepId: true, diff: false, [MODULE]: ids };
  const written = await entries[`${action}Documents`](action === "delete" ? ids : list, options);
  if (written.length < list.length) throw refusal("vetoed", { name: pack.title });
}

/** Calls back, on every client, with the ids of changed documents; and with none if the pack may have come or gone. */
export function watchWorldPack(name: string, changed: (ids: string[]) => void): () => void {
  const collection = `world.${name}`;
  const stops: (() => void)[] = [];
  const on = (...hook: Parameters<typeof listen>) => stops.push(listen(...hook));
  for (const action of ["create", "update", "delete"]) {
    on(`${action}JournalEntry`, ({ id, pack }: JournalEntry) => {
      if (pack === collection && id) changed([id]);
    });
  }
  on("updateCompendium", (pack: JournalPack, _: unknown, options?: Data) => {
    if (pack.collection === collection) changed((options?.[MODULE] as string[] | undefined) ?? []);
  });
  on("renderCompendiumDirectory", () => changed([]));
  return () => {
    for (const stop of stops) stop();
  };
}
