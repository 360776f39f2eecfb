import type { GameData, Generation, Manifest, Model } from "../../protocol";
import type {
  Actors,
  ChatMessage,
  Combat,
  CombatEncounters,
  CompendiumCollection,
  Document,
  Folder,
  Item,
  Scene,
  User,
  Users,
  WorldCollection,
} from "../documents";
import type { Collection } from "./collection";
import type { Localization } from "./i18n";
import type { ClientSettings } from "./settings";
import type { GameSocket } from "./socket";
import type { GameTime } from "./time";

export interface Game {
  data: GameData;
  ready: boolean;
  /** Only this client knows of it, and nothing at the table waits. */
  paused: boolean;
  version: string;
  release: { generation: Generation; build: number };
  world: GameData["world"];
  system: Manifest;
  modules: Collection<Manifest & { active: boolean }>;
  model: Model;
  userId: string;
  i18n: Localization;
  settings: ClientSettings;
  socket: GameSocket;
  time: GameTime;

  // As in Foundry, the rest is missing until after the `init` hook.
  collections: Collection<WorldCollection<Document>>;
  packs: Collection<CompendiumCollection>;
  actors: Actors;
  combats: CombatEncounters;
  folders: WorldCollection<Folder>;
  items: WorldCollection<Item>;
  messages: WorldCollection<ChatMessage>;
  scenes: WorldCollection<Scene> & { active?: Scene; current?: Scene };
  users: Users;
  readonly user: User;
  readonly combat: Combat | null;
}

/** Filled in, step by step, by the boot sequence. */
export const game: Game = {
  ready: false,
  paused: false,

  get user() {
    return game.users?.get(game.userId) ?? null;
  },

  get combat() {
    return game.combats?.viewed ?? null;
  },
} as Game;
