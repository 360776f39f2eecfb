/** One running world. It lives in memory, and puts all writes in the one order that every client follows. */
import type { WebSocket } from "ws";
import { USER_ROLES } from "../common/constants.ts";
import { applyPackChange, applyWrite, identify } from "../common/store.ts";
import {
  type ClientMessage,
  type Data,
  type GameData,
  type ServerMessage,
  type Source,
  type Store,
  WORLD_DOCUMENTS,
  type World,
} from "../protocol.ts";
import { checkGM, checkWrite, cleanMessage } from "./guard.ts";
import type { Package } from "./packages.ts";

export class Session {
  readonly #store: Store;
  readonly #clients = new Map<WebSocket, Source>();

  constructor(
    readonly world: World,
    readonly prefix: string,
    readonly system: Package,
    readonly modules: Package[],
  ) {
    this.#store = initialStore(world);
  }

  get packages(): Package[] {
    return [this.system, ...this.modules];
  }

  /** With no name given, the client is the first player. */
  join(socket: WebSocket, name: string | null, worlds: GameData["worlds"]): void {
    const user = this.#store.User.find((user) =>
      name ? user.name === name : user.role === USER_ROLES.PLAYER,
    );
    if (!user) {
      socket.close(1008, "This world has no such user.");
      return;
    }
    this.#tellAll({ type: "presence", userId: user._id, active: true });
    this.#clients.set(socket, user);
    tell(socket, { type: "welcome", data: { ...this.#gameData(), worlds, userId: user._id } });

    socket.on("message", (text) => this.#receive(socket, user, JSON.parse(String(text))));
    socket.on("close", () => {
      this.#clients.delete(socket);
      this.#tellAll({ type: "presence", userId: user._id, active: this.#activeUsers().includes(user._id) });
    });
  }

  #gameData(): Omit<GameData, "worlds" | "userId"> {
    const { id, title, hint, system, generation } = this.world;
    return {
      generation,
      prefix: this.prefix,
      world: { id, title, hint, system },
      system: this.system.manifest,
      modules: this.modules.map(({ manifest }) => manifest),
      model: this.system.model,
      packs: this.packages.flatMap(({ packs }) => packs.map(({ metadata }) => metadata)),
      store: this.#store,
      activeUsers: this.#activeUsers(),
    };
  }

  #activeUsers(): string[] {
    return [...new Set([...this.#clients.values()].map(({ _id }) => _id))];
  }

  #receive(socket: WebSocket, user: Source, message: ClientMessage): void {
    if (message.type === "emit") {
      const { channel, payload } = message;
      const open = this.packages.some(
        ({ kind, manifest }) => manifest.socket && channel === `${kind}.${manifest.id}`,
      );
      if (open) this.#tellAll({ type: "emitted", channel, payload, userId: user._id }, socket);
      return;
    }
    const { requestId } = message;
    try {
      if (message.type === "manage") {
        checkGM(user, "manage Compendium packs");
        applyPackChange(this.#store, message.change);
        this.#tellAll({ type: "managed", requestId, change: message.change });
        return;
      }
      const { write } = message;
      checkWrite(this.#store, user, write);
      if (write.documentName === "ChatMessage") write.entries.forEach(cleanMessage);
      applyWrite(this.#store, write);
      this.#tellAll({ type: "written", requestId, write, userId: user._id });
    } catch (error) {
      tell(socket, { type: "refused", requestId, reason: (error as Error).message });
    }
  }

  #tellAll(message: ServerMessage, except?: WebSocket): void {
    for (const socket of this.#clients.keys()) if (socket !== except) tell(socket, message);
  }
}

function tell(socket: WebSocket, message: ServerMessage): void {
  socket.send(JSON.stringify(message));
}

function initialStore({
  users,
  actors,
  items,
  scenes,
  folders = [],
  packs = [],
  settings = {},
}: World): Store {
  const given: Record<string, Data[]> = {
    User: users,
    Actor: actors,
    Item: items,
    Scene: scenes,
    Folder: folders,
    Setting: Object.entries(settings).map(([key, value]) => ({
      key,
      value: JSON.stringify(value),
      user: null,
    })),
  };
  const sources = (name: string) => structuredClone(given[name] ?? []).map((data) => identify(name, data));
  const documents = Object.fromEntries(WORLD_DOCUMENTS.map((name) => [name, sources(name)]));
  return { ...documents, packs: structuredClone(packs) } as Store;
}
