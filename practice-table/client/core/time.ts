import type { Data } from "../../protocol";
import { game } from "./game";
import { Hooks } from "./hooks";

/** `game.time`: the world's clock, in seconds, kept in the setting `core.time`. */
export class GameTime {
  #announced: number;

  constructor() {
    game.settings.register("core", "time", {
      scope: "world",
      type: Number,
      default: 0,
      onChange: (_, options, userId) => this.#announce(options, userId),
    });
    this.#announced = this.worldTime;
  }

  get worldTime(): number {
    return game.settings.get("core", "time") as number;
  }

  get serverTime(): number {
    return Date.now() + game.socket.clockAhead;
  }

  async advance(seconds: number, options: Data = {}): Promise<number> {
    await game.settings.set("core", "time", this.worldTime + seconds, options);
    return this.worldTime;
  }

  #announce(options: Data, userId: string): void {
    const delta = this.worldTime - this.#announced;
    this.#announced = this.worldTime;
    const cause = game.release.generation >= 13 ? [options, userId] : [];
    Hooks.callAll("updateWorldTime", this.worldTime, delta, ...cause);
  }
}
