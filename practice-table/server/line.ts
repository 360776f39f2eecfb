/** One client's connection, which a test can slow down and whose writes it can stop. Nothing overtakes. */
import { EventEmitter, once } from "node:events";
import { setTimeout } from "node:timers/promises";
import type { WebSocket } from "ws";
import type { ClientMessage, ServerMessage, Source, Write } from "../protocol.ts";

/** `hold` keeps back all that follows as well. `cut` drops the connection, and the write with it. */
export type Verdict = "pass" | "hold" | "fail" | "cut";

export class Line {
  /** The milliseconds that a message takes, each way. */
  delay = 0;
  /** Sees each write once, before the world does. */
  gate: (write: Write) => Verdict = () => "pass";

  readonly #socket: WebSocket;
  readonly #events = new EventEmitter();
  #holding = false;
  #wasCut = false;
  #inbound = Promise.resolve();
  #outbound = Promise.resolve();

  constructor(
    socket: WebSocket,
    readonly user: Source,
    receive: (message: ClientMessage) => void,
  ) {
    this.#socket = socket;
    socket.on("message", (text) => {
      const message: ClientMessage = JSON.parse(String(text));
      this.#inbound = this.#behind(this.#inbound).then(async () => {
        if (await this.#admits(message)) receive(message);
      });
    });
  }

  tell(message: ServerMessage): void {
    const text = JSON.stringify(message);
    this.#outbound = this.#behind(this.#outbound).then(() => this.#socket.send(text));
  }

  /** Waits until a write is held. */
  async held(): Promise<void> {
    if (!this.#holding) await once(this.#events, "held");
  }

  /** Lets the held write through, if there is one. The next meets the gate in its turn. */
  release(): void {
    this.#holding = false;
    this.#events.emit("released");
  }

  #behind(earlier: Promise<void>): Promise<unknown> {
    return Promise.all([earlier, this.delay > 0 && setTimeout(this.delay)]);
  }

  async #admits(message: ClientMessage): Promise<boolean> {
    if (this.#wasCut) return false;
    if (message.type !== "write") return true;
    switch (this.gate(message.write)) {
      case "pass":
        return true;
      case "hold":
        this.#holding = true;
        this.#events.emit("held");
        await once(this.#events, "released");
        return true;
      case "fail":
        this.tell({ type: "refused", requestId: message.requestId, reason: "The write failed." });
        return false;
      case "cut":
        this.#wasCut = true;
        this.#socket.terminate();
        return false;
    }
  }
}
