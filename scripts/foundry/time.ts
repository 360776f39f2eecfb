import { isInUse } from "./detached";
import { hooks } from "./hooks";

/** Calls back in the one tab where a GM should be asked what a move of the world's clock meant. */
export function onClockMoved(callback: (seconds: number) => void): void {
  hooks.on("updateWorldTime", (_: number, delta: number, __: unknown, userId?: string) => {
    const mover = game.users.get(userId ?? "");
    const asked = mover?.isGM ? mover : game.users.activeGM;
    // Of a GM's several tabs, only the one in use asks.
    if (asked?.isSelf && isInUse()) callback(delta);
  });
}
