import type { ClientMessage, GameData, PackChange, ServerMessage, Write } from "../../protocol";
import { randomID } from "./utils";

type Listener = (payload: unknown, senderId: string) => unknown;

/** How the world on this client follows the server. */
export interface Follower {
  written(write: Write, userId: string): unknown;
  managed(change: PackChange): unknown;
  presence(userId: string, active: boolean): void;
}

/** `game.socket`: this client's one connection to the server. */
export class GameSocket {
  readonly welcome: Promise<GameData>;
  /** How many milliseconds the server's clock is ahead of ours. */
  clockAhead = 0;
  readonly #socket: WebSocket;
  readonly #listeners = new Map<string, Set<Listener>>();
  readonly #requests = new Map<string, { resolve(result: unknown): void; reject(error: Error): void }>();
  readonly #backlog: ServerMessage[] = [];
  #follower?: Follower;

  constructor(url: URL) {
    this.#socket = new WebSocket(url);
    this.welcome = new Promise((resolve, reject) => {
      this.#socket.addEventListener("message", (event) => {
        const message: ServerMessage = JSON.parse(event.data);
        if (message.type === "welcome") resolve(message.data);
        else if (this.#follower) this.#receive(message, this.#follower);
        else this.#backlog.push(message);
      });
      this.#socket.addEventListener("close", ({ reason }) => {
        const error = new Error(reason || "The connection to the server was lost.");
        reject(error);
        for (const request of this.#requests.values()) request.reject(error);
      });
    });
  }

  get connected(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  /** Starts handing on messages, beginning with those that arrived while the packages loaded. */
  follow(follower: Follower): void {
    this.#follower = follower;
    for (const message of this.#backlog.splice(0)) this.#receive(message, follower);
  }

  on(channel: string, listener: Listener): void {
    this.#listeners.set(channel, (this.#listeners.get(channel) ?? new Set()).add(listener));
  }

  off(channel: string, listener: Listener): void {
    this.#listeners.get(channel)?.delete(listener);
  }

  emit(channel: string, payload: unknown): void {
    this.#send({ type: "emit", channel, payload });
  }

  /** Resolves to what the follower made of the request, once the server has accepted it. */
  request(
    request: { type: "write"; write: Write } | { type: "manage"; change: PackChange },
  ): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (!this.connected) throw new Error("The connection to the server was lost.");
      const requestId = randomID();
      this.#requests.set(requestId, { resolve, reject });
      this.#send({ ...request, requestId });
    });
  }

  #send(message: ClientMessage): void {
    this.#socket.send(JSON.stringify(message));
  }

  #receive(message: ServerMessage, follower: Follower): void {
    switch (message.type) {
      case "written":
      case "managed": {
        const result =
          message.type === "written"
            ? follower.written(message.write, message.userId)
            : follower.managed(message.change);
        this.#requests.get(message.requestId)?.resolve(result);
        this.#requests.delete(message.requestId);
        break;
      }
      case "refused":
        this.#requests.get(message.requestId)?.reject(new Error(message.reason));
        this.#requests.delete(message.requestId);
        break;
      case "emitted":
        for (const listener of this.#listeners.get(message.channel) ?? []) {
          listener(message.payload, message.userId);
        }
        break;
      case "clock":
        this.clockAhead = message.ahead;
        break;
      case "presence":
        follower.presence(message.userId, message.active);
    }
  }
}
