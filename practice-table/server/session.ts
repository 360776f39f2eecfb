/** One running world. It lives in memory, and puts all writes in the one order that every client follows. */
import type { WebSocket } from "ws";
import { USER_ROLES } from "../common/constants.ts";
import { applyPackChange, applyWrite, identify } from "../common/store.ts";
import {
  type ClientMessage,
  type Data,
  type GameData,
  type ServerMessage,
  type Store,
  WORLD_DOCUMENTS,
  type World,
} from "../protocol.ts";
import { checkGM, checkWrite, cleanMessage } from "./guard.ts";
import { Line } from "./line.ts";
import type { Package } from "./packages.ts";
import { UserData } from "./user-data.ts";

export class Session {
  readonly userData: UserData;
  readonly #store: Store;
  readonly #lines = new Set<Line>();
  #clockAhead = 0;

  constructor(
    readonly world: World,
    readonly prefix: string,
    readonly system: Package,
    readonly modules: Package[],
  ) {
    this.#store = initialStore(world);
    this.userData = new UserData(world.id);
  }

  get packages(): Package[] {
    return [this.system, ...this.modules];
  }

  /** A copy of the world as the server has it now. */
  snapshot(): Store {
    return structuredClone(this.#store);
  }

  /** A user's newest connection. */
  line(name: string): Line {
    const line = [...this.#lines].findLast(({ user }) => user.name === name);
    if (!line) throw new Error(`${name} is not connected.`);
    return line;
  }

  /** Moves the server's clock on, as if that many milliseconds had gone by. World time stays. */
  skip(milliseconds: number): void {
    this.#clockAhead += milliseconds;
    this.#tellAll({ type: "clock", ahead: this.#clockAhead });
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
    const line: Line = new Line(socket, user, (message) => this.#receive(line, message));
    this.#lines.add(line);
    line.tell({ type: "welcome", data: { ...this.#gameData(), worlds, userId: user._id } });
    line.tell({ type: "clock", ahead: this.#clockAhead });

    socket.on("close", () => {
      this.#lines.delete(line);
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
    return [...new Set([...this.#lines].map(({ user }) => user._id))];
  }

  #receive(line: Line, message: ClientMessage): void {
    const { user } = line;
    if (message.type === "emit") {
      const { channel, payload } = message;
      const open = this.packages.some(
        ({ kind, manifest }) => manifest.socket && channel === `${kind}.${manifest.id}`,
      );
      if (open) this.#tellAll({ type: "emitted", channel, payload, userId: user._id }, line);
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
      line.tell({ type: "refused", requestId, reason: (error as Error).message });
    }
  }

  #tellAll(message: ServerMessage, except?: Line): void {
    for (const line of this.#lines) if (line !== except) line.tell(message);
  }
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
