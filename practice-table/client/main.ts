/** Joins a world, and starts it in Foundry's order. */
import { type GameData, PACK_SETTING, WORLD_DOCUMENTS, type WorldDocumentName } from "../protocol";
import { Collection } from "./core/collection";
import { game } from "./core/game";
import { Hooks } from "./core/hooks";
import { Localization } from "./core/i18n";
import { ClientSettings } from "./core/settings";
import { GameSocket } from "./core/socket";
import { GameTime } from "./core/time";
import { DICE_SETTING } from "./dice/resolver";
import { modeNames, modeOption } from "./dice/visibility";
import {
  Actors,
  CombatEncounters,
  CompendiumCollection,
  Items,
  Scenes,
  Users,
  WorldCollection,
} from "./documents";
import { receivePackChange, receiveWrite } from "./documents/responses";
import { exposeGlobals } from "./globals";
import { languageFiles, loadPackages } from "./packages";
import { renderInterface, ui } from "./ui";

const BUILDS = { 12: 331, 13: 351, 14: 366 };

/** The property of `game` that holds each kind of document, and the class of that collection. */
const COLLECTIONS: Record<WorldDocumentName, [string, typeof WorldCollection<never>?]> = {
  User: ["users", Users as never],
  Setting: ["settingDocuments"],
  Folder: ["folders"],
  Actor: ["actors", Actors as never],
  Item: ["items", Items as never],
  Scene: ["scenes", Scenes as never],
  Combat: ["combats", CombatEncounters as never],
  JournalEntry: ["journal"],
  Macro: ["macros"],
  RollTable: ["tables"],
  ChatMessage: ["messages"],
};

function describeGame(data: GameData, socket: GameSocket): void {
  const { generation, world, system, model, userId } = data;
  Object.assign(game, {
    ...{ data, model, socket, system, userId, world },
    version: `${generation}.${BUILDS[generation]}`,
    release: { generation, build: BUILDS[generation] },
    modules: new Collection(data.modules.map((manifest) => [manifest.id, { ...manifest, active: true }])),
    i18n: new Localization(),
    settings: new ClientSettings(),
  });
  game.settings.register("core", modeOption(), { type: String, default: modeNames()[0] });
  game.settings.register("core", DICE_SETTING, { default: {} });
  game.settings.register("core", "combatTrackerConfig", { scope: "world", default: {} });
  game.settings.register("core", PACK_SETTING, {
    scope: "world",
    default: {},
    onChange: () => ui.compendium?.render(),
  });
  game.time = new GameTime();
}

/** Every collection exists before any is filled, since preparing a document may look into the others. */
function loadDocuments({ packs, store }: GameData): void {
  const all = [...packs, ...store.packs.map(({ metadata }) => metadata)];
  game.packs = new Collection(all.map((pack) => [pack.id, new CompendiumCollection(pack)]));
  game.collections = new Collection();
  for (const name of WORLD_DOCUMENTS) {
    const [property, Kind = WorldCollection] = COLLECTIONS[name];
    game.collections.set(name, new Kind(name));
    Object.assign(game, { [property]: game.collections.get(name) });
  }
  for (const name of WORLD_DOCUMENTS) game.collections.get(name)?.follow(store[name]);
}

function presence(userId: string, active: boolean): void {
  const others = game.data.activeUsers.filter((id) => id !== userId);
  game.data.activeUsers = active ? [...others, userId] : others;
  Hooks.callAll("userConnected", game.users.get(userId), active);
}

async function start(): Promise<void> {
  const socket = new GameSocket(new URL(`socket${location.search}`, location.href.replace(/^http/, "ws")));
  const data = await socket.welcome;
  document.title = data.world.title;
  describeGame(data, socket);
  exposeGlobals(data.generation);
  await loadPackages(data);

  Hooks.callAll("init");
  await game.i18n.load(["lang/en.json", ...languageFiles(data)]);
  Hooks.callAll("i18nInit");
  loadDocuments(data);
  Hooks.callAll("setup");
  await renderInterface();
  socket.follow({ written: receiveWrite, managed: receivePackChange, presence });
  game.ready = true;
  Hooks.callAll("ready");
}

start().catch((error) => {
  document.body.textContent = error.message;
  reportError(error);
});
