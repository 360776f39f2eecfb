import { uuidSteps } from "../../common/ids";
import { EMBEDDED } from "../../common/store";
import type { DocumentName, Source } from "../../protocol";
import { game } from "../core/game";
import type { Document } from "./document";
import type { TokenDocument } from "./scene";

/** A document directly under a parent or, given no parent, in the world. */
export function childOf(parent: Document | null, name: string, id: string): Document | undefined {
  if (!parent) return game.collections.get(name)?.get(id);
  if (parent.documentName === "Token" && name === "Actor")
    return (parent as TokenDocument).actor ?? undefined;
  return parent.collections[EMBEDDED[parent.documentName]?.[name as DocumentName] ?? ""]?.get(id);
}

function descend(from: Document | null, path: string): Document | null {
  let document = from;
  for (const [name, id] of uuidSteps(path)) {
    document = childOf(document, name, id) ?? null;
    if (!document) return null;
  }
  return document;
}

/** Older UUIDs leave out the name of the pack's kind of document. */
function inPack(uuid: string) {
  const [, collection, id = "", path = ""] =
    /^Compendium\.([^.]+\.[^.]+)\.(?:(?:Actor|Item|Macro|JournalEntry|RollTable|Scene)\.)?([^.]+)\.?(.*)$/.exec(
      uuid,
    ) ?? [];
  const pack = game.packs.get(collection);
  return pack && { pack, id, path };
}

export async function fromUuid(uuid?: string | null): Promise<Document | null> {
  const packed = inPack(uuid ?? "");
  if (!packed) return descend(null, uuid ?? "");
  const document = await packed.pack.getDocument(packed.id);
  return document ? descend(document, packed.path) : null;
}

/** For a pack's document that has not been loaded, this gives only its entry in the index. */
export function fromUuidSync(uuid?: string | null): Document | Source | null {
  const packed = inPack(uuid ?? "");
  if (!packed) return descend(null, uuid ?? "");
  if (packed.path) throw new Error(`${uuid} is embedded in a pack, and cannot be retrieved synchronously.`);
  return packed.pack.get(packed.id) ?? packed.pack.index.get(packed.id) ?? null;
}
