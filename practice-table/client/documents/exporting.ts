/** Taking a document out of its world, as a file or into a pack, and reading a file back over one. */
import type { Data } from "../../protocol";
import { game } from "../core/game";
import { saveDataToFile, setProperty } from "../core/utils";
import type { Document } from "./document";

export interface ExportOptions {
  clearFlags?: boolean;
  clearFolder?: boolean;
  clearOwnership?: boolean;
  clearSort?: boolean;
  clearSource?: boolean;
  keepId?: boolean;
}

/** What a document keeps of its own when a file is imported over it. */
const PRESERVED = ["_id", "sort", "ownership", "folder"];

export function withoutWorld(document: Document, options: ExportOptions): Data {
  const { clearFlags, clearFolder, keepId } = options;
  const { clearOwnership = true, clearSort = true, clearSource = true } = options;
  const data = document.toObject();
  if (!keepId) delete data._id;
  if (clearFlags) delete data.flags;
  if (clearFolder) delete data.folder;
  if (clearOwnership) delete data.ownership;
  if (clearSort) delete data.sort;
  if (clearSource && data._stats) {
    const { compendiumSource, duplicateSource, ...stats } = data._stats as Data;
    data._stats = stats;
  }
  return data;
}

export function saveAsFile(document: Document, options?: ExportOptions): void {
  const data = document.toCompendium(null, options);
  const { release, system, version, world } = game;
  const versions = { coreVersion: version, systemVersion: system.version };
  if (release.generation >= 13) {
    const source = { worldId: world.id, uuid: document.uuid, systemId: system.id, ...versions };
    setProperty(data, "_stats.exportSource", source);
  } else setProperty(data, "flags.exportSource", { world: world.id, system: system.id, ...versions });
  const name = `fvtt-${document.documentName}-${document.name.toLowerCase().replace(/\W+/g, "-")}.json`;
  saveDataToFile(JSON.stringify(data, null, 2), "text/json", name);
}

/**
 * Every top-level field is replaced whole. Foundry does not promise that the `preUpdate` hook hears of
 * an import, so here it does not.
 */
export async function overwrite(document: Document, json: string): Promise<void> {
  const imported: Document = Reflect.construct(document.constructor, [JSON.parse(json)]);
  const preserved = Object.fromEntries(PRESERVED.map((field) => [field, document._source[field]]));
  const data = { ...imported.toObject(), ...preserved };
  await document.update(data, { diff: false, recursive: false, noHook: true });
}
