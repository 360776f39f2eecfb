/** The first half of a write, on the client that asks: clean, let others veto, send. */
import { identify } from "../../common/store";
import type { Action, Data, DocumentName, Source } from "../../protocol";
import { CONFIG } from "../core/config";
import { game } from "../core/game";
import { Hooks } from "../core/hooks";
import { diffObject, expandObject, isEmpty } from "../core/utils";
import { DataModel } from "../data/model";
import { ui } from "../ui";
import type { Document } from "./document";
import { childOf } from "./uuid";

/** Keys other than `parent` and `pack` travel to every client's hooks. */
export type Operation = Data & { parent?: Document | null; pack?: string | null };

interface Place {
  parent: Document | null;
  pack: string | null;
}

export async function requestCreate(name: DocumentName, list: Data[], operation: Operation) {
  const { place, options } = open(operation);
  const entries: Source[] = [];
  for (const given of list) {
    const data = given instanceof DataModel ? given.toObject() : expandObject(given);
    if (!options.keepId) delete data._id;
    const document = reporting(() => new CONFIG[name].documentClass(data, place));
    if (!document || (await document._preCreate(data, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preCreate${name}`, document, data, options, game.userId)) continue;
    entries.push(identify(name, document.toObject()));
  }
  return send("create", name, place, entries, options);
}

export async function requestUpdate(name: DocumentName, updates: Data[], operation: Operation) {
  const { place, options } = open({ diff: true, recursive: true, ...operation });
  const entries: Source[] = [];
  for (const update of updates) {
    const document = await target(place, name, update._id as string);
    const changes = expandObject(update);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preUpdate${name}`, document, changes, options, game.userId)) continue;
    const cleaned = reporting(() => document.cleanChanges(changes));
    if (!cleaned) continue;
    const whole = !options.diff || !options.recursive;
    const difference = whole ? cleaned : diffObject(document._source, cleaned, { deletionKeys: true });
    if (!isEmpty(difference)) entries.push({ ...difference, _id: document.id });
  }
  return send("update", name, place, entries, options);
}

export async function requestDelete(name: DocumentName, ids: string[], operation: Operation) {
  const { place, options } = open(operation);
  const entries: Source[] = [];
  for (const _id of ids) {
    const document = await target(place, name, _id);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (options.noHook || Hooks.call(`preDelete${name}`, document, options, game.userId))
      entries.push({ _id });
  }
  return send("delete", name, place, entries, options);
}

function open({ parent = null, pack = parent?.pack, ...options }: Operation) {
  if (pack && game.packs.get(pack, { strict: true })?.locked) {
    throw new Error(`You may not modify the ${pack} Compendium which is currently locked.`);
  }
  return { place: { parent, pack: pack ?? null }, options: { render: true, ...options } as Data };
}

async function target({ parent, pack }: Place, name: DocumentName, id: string): Promise<Document> {
  const document = pack && !parent ? await game.packs.get(pack)?.getDocument(id) : childOf(parent, name, id);
  if (!document) throw new Error(`${name} "${id}" does not exist!`);
  return document;
}

/** Foundry shows invalid data as a notice, leaves that document out, and does not throw. */
function reporting<T>(validate: () => T): T | undefined {
  try {
    return validate();
  } catch (error) {
    ui.notifications.error((error as Error).message);
    return undefined;
  }
}

async function send(
  action: Action,
  documentName: DocumentName,
  { parent, pack }: Place,
  entries: Source[],
  options: Data,
): Promise<Document[]> {
  if (entries.length === 0) return [];
  try {
    const parentUuid = parent?.uuid ?? null;
    const write = { action, documentName, parentUuid, pack, entries, options };
    parent?._preEmbeddedWrite(write);
    return (await game.socket.request({ type: "write", write })) as Document[];
  } catch (error) {
    ui.notifications.error((error as Error).message);
    throw error;
  }
}
