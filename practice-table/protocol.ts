/** What the practice table's server and its clients say to each other. */

export type Data = Record<string, unknown>;

/** A document as it is stored. */
export type Source = Data & { _id: string };

/** The major versions of Foundry that the table imitates. */
export const GENERATIONS = [12, 13, 14] as const;
export type Generation = (typeof GENERATIONS)[number];

/** A world as it starts. Documents may leave out their ids, and any field that has a default. */
export interface World {
  id: string;
  title: string;
  /** How to play, in a sentence or two. */
  hint?: string;
  system: string;
  generation: Generation;
  users: Data[];
  actors: Data[];
  items: Data[];
  scenes: Data[];
  folders?: Data[];
  packs?: WorldPack[];
  /** Values of world settings, by `namespace.key`. */
  settings?: Data;
}

export const WORLD_DOCUMENTS = [
  "User",
  "Setting",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "RollTable",
  "ChatMessage",
] as const;
export type WorldDocumentName = (typeof WORLD_DOCUMENTS)[number];
export type DocumentName = WorldDocumentName | "ActiveEffect" | "Combatant" | "Token";

/** Everything in a running world. The server and each client hold a copy. */
export type Store = Record<WorldDocumentName, Source[]> & { packs: WorldPack[] };

/** A compendium of the world's own. Unlike a package's, it can be written to. */
export interface WorldPack {
  metadata: PackMetadata;
  sources: Source[];
}

/** The world setting in which Foundry keeps each pack's lock and ownership. */
export const PACK_SETTING = "compendiumConfiguration";

export interface PackConfig {
  locked?: boolean;
  /** The name of a level of ownership, by the name of a role. */
  ownership?: Record<string, string>;
}

/** A request to make or delete a world's pack. */
export type PackChange = { create: PackMetadata } | { delete: string };

export type Action = "create" | "update" | "delete";

/** One request: documents of one kind under one parent. */
export interface Write {
  action: Action;
  documentName: DocumentName;
  parentUuid: string | null;
  pack: string | null;
  /** New documents, changes or bare ids, as the action needs. */
  entries: Source[];
  options: Data;
}

export interface PackManifest {
  name: string;
  label: string;
  type: DocumentName;
  path?: string;
  system?: string;
}

/** The parts of system.json and module.json that the table acts on. */
export interface Manifest {
  id: string;
  title: string;
  version: string;
  scripts?: string[];
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; path: string }[];
  packs?: PackManifest[];
  socket?: boolean;
  initiative?: string;
  documentTypes?: Record<string, Data>;
}

export interface PackMetadata extends PackManifest {
  id: string;
  packageName: string;
  packageType: "system" | "module" | "world";
  index: Source[];
}

/** The default `system` data of each type of each document, such as `model.Item.Spell`. */
export type Model = Record<string, Record<string, Data>>;

/** What a client is told when it joins. */
export interface GameData {
  generation: Generation;
  prefix: string;
  world: Pick<World, "id" | "title" | "hint" | "system">;
  /** Every world on this server, this one included. */
  worlds: { id: string; title: string; url: string }[];
  system: Manifest;
  modules: Manifest[];
  model: Model;
  packs: PackMetadata[];
  store: Store;
  userId: string;
  activeUsers: string[];
}

export type ClientMessage =
  | { type: "write"; requestId: string; write: Write }
  | { type: "manage"; requestId: string; change: PackChange }
  | { type: "emit"; channel: string; payload: unknown };

export type ServerMessage =
  | { type: "welcome"; data: GameData }
  | { type: "written"; requestId: string; write: Write; userId: string }
  | { type: "managed"; requestId: string; change: PackChange }
  | { type: "refused"; requestId: string; reason: string }
  | { type: "emitted"; channel: string; payload: unknown; userId: string }
  /** How many milliseconds the server's clock is ahead of this machine's. */
  | { type: "clock"; ahead: number }
  | { type: "presence"; userId: string; active: boolean };
