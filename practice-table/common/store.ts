/**
 * How a write changes a world. The server and every client run this same code on their own copy, in the
 * server's order, which is what keeps them in step.
 */
import type { Data, DocumentName, PackChange, Source, Store, WorldDocumentName, Write } from "../protocol";
import { isValidId, randomID, uuidSteps } from "./ids";
import { deepClone, mergeObject, objectsEqual } from "./objects";

/** For each document that holds others: their name, and the field that lists them. */
export const EMBEDDED: Record<string, Partial<Record<DocumentName, string>>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens" },
  Combat: { Combatant: "combatants" },
};

const ACTOR_LISTS = ["items", "effects"];

function list(source: Data, field: string): Source[] {
  source[field] ??= [];
  return source[field] as Source[];
}

function byId(sources: Source[], id: unknown): Source | undefined {
  return sources.find(({ _id }) => _id === id);
}

/** Gives an id to a new document, and to each that it holds, where there is none. */
export function identify(name: string, source: Data): Source {
  if (!isValidId(source._id)) source._id = randomID();
  for (const [child, field] of Object.entries(EMBEDDED[name] ?? {})) {
    for (const entry of list(source, field)) identify(child, entry);
  }
  return source as Source;
}

/** The actor of an unlinked token: its base actor, overlaid with the token's delta. */
export function syntheticActor(store: Store, token: Data): Source | undefined {
  const base = byId(store.Actor, token.actorId);
  if (!base) return undefined;
  const delta = deepClone((token.delta ?? {}) as Data);
  const actor = deepClone(base);
  for (const field of ACTOR_LISTS) {
    const entries = new Map(
      [...list(actor, field), ...list(delta, field)].map((entry) => [entry._id, entry]),
    );
    delta[field] = [...entries.values()].filter((entry) => !entry._tombstone);
  }
  return mergeObject(actor, delta);
}

/** A delta holds whole copies of the items that were ever changed, and tombstones for the deleted. */
function recordDelta(store: Store, token: Source, actor: Source): void {
  const base = byId(store.Actor, token.actorId) as Source;
  const delta = token.delta as Data;
  for (const field of ACTOR_LISTS) {
    const [inherited, adopted, current] = [list(base, field), list(delta, field), list(actor, field)];
    delta[field] = [
      ...current.filter((own) => byId(adopted, own._id) || !objectsEqual(own, byId(inherited, own._id))),
      ...inherited.filter(({ _id }) => !byId(current, _id)).map(({ _id }) => ({ _id, _tombstone: true })),
    ];
  }
}

export interface Location {
  /** The documents above the place written to, outermost first. */
  ancestors: Source[];
  /** The documents that are there now. */
  siblings: Source[];
  /** Set when the place is in the actor of an unlinked token. */
  synthetic?: { token: Source; actor: Source };
}

/** Finds the place that a write is aimed at. Throws if it is not there. */
export function locate(store: Store, { parentUuid, documentName, pack }: Write): Location {
  if (pack) {
    const { metadata, sources } = store.packs.find(({ metadata }) => metadata.id === pack) ?? {};
    if (!sources) throw new Error(`The Compendium ${pack} is not one of this world's own.`);
    if (parentUuid || metadata?.type !== documentName) {
      throw new Error(`The table writes only whole ${metadata?.type} documents to ${pack}.`);
    }
    return { ancestors: [], siblings: sources };
  }
  const location: Location = { ancestors: [], siblings: [] };
  let parentName = "";
  for (const [name, id] of [...uuidSteps(parentUuid ?? ""), [documentName, null] as const]) {
    const parent = location.ancestors.at(-1);
    const field = EMBEDDED[parentName]?.[name as DocumentName];
    const actor = parent && parentName === "Token" && name === "Actor" && syntheticActor(store, parent);
    if (actor) location.synthetic = { token: parent, actor };

    if (actor) location.siblings = [actor];
    else if (parent && field) location.siblings = list(parent, field);
    else if (!parent && Object.hasOwn(store, name)) location.siblings = store[name as WorldDocumentName];
    else throw new Error(`${parentName || "The world"} does not hold ${name} documents.`);

    if (id !== null) location.ancestors.push(existing(location.siblings, name, id));
    parentName = name;
  }
  return location;
}

export function existing(sources: Source[], name: string, id: string): Source {
  const source = byId(sources, id);
  if (!source) throw new Error(`${name} "${id}" does not exist!`);
  return source;
}

/** Merges an update into a document. Its embedded lists are matched by id, not replaced. */
export function mergeChanges(name: string, source: Data, changes: Data, recursive = true): void {
  const rest = { ...changes };
  for (const [child, field] of recursive ? Object.entries(EMBEDDED[name] ?? {}) : []) {
    for (const entry of (rest[field] ?? []) as Source[]) {
      const current = byId(list(source, field), entry._id);
      if (current) mergeChanges(child, current, entry);
      else list(source, field).push(deepClone(entry));
    }
    delete rest[field];
  }
  mergeObject(source, deepClone(rest), { recursive, performDeletions: true });
}

export function applyPackChange(store: Store, change: PackChange): void {
  if ("delete" in change) {
    store.packs = store.packs.filter(({ metadata }) => metadata.id !== change.delete);
  } else if (store.packs.some(({ metadata }) => metadata.id === change.create.id)) {
    throw new Error(`The Compendium pack "${change.create.name}" already exists in this World.`);
  } else {
    store.packs.push({ metadata: change.create, sources: [] });
  }
}

export function applyWrite(store: Store, write: Write): void {
  const { action, documentName, entries, options } = write;
  const { ancestors, siblings, synthetic } = locate(store, write);
  const recursive = options.recursive !== false;
  if (synthetic) synthetic.token.delta ??= {};

  for (const entry of entries) {
    const index = siblings.findIndex(({ _id }) => _id === entry._id);
    if (action === "create") siblings[index < 0 ? siblings.length : index] = deepClone(entry);
    else if (action === "delete") siblings.splice(index, index < 0 ? 0 : 1);
    else mergeChanges(documentName, existing(siblings, documentName, entry._id), entry, recursive);

    if (synthetic && documentName === "Actor") {
      const { _id, items, effects, ...changes } = entry;
      mergeChanges("ActorDelta", synthetic.token.delta as Data, changes, recursive);
    }
  }
  if (documentName === "Combatant" && typeof options.combatTurn === "number") {
    (ancestors[0] as Source).turn = options.combatTurn;
  }
  if (synthetic) recordDelta(store, synthetic.token, synthetic.actor);
}
