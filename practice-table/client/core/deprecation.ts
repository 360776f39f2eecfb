/** Where Foundry would warn of an old name, the table fails. */
import type { Generation } from "../../protocol";
import { game } from "./game";

/** Call this when an old name is used. Game systems are let off, since the real ones use many. */
export function deprecated(what: string, since: Generation): void {
  if (game.release.generation < since) return;
  const error = new Error(`${what} is deprecated since Foundry ${since}.`);
  const caller = /\/(systems|modules)\//.exec(error.stack ?? "")?.[1];
  if (caller === "systems") return;
  // A test must see it even if the caller catches it.
  reportError(error);
  throw error;
}

/** Gives `holder` these names, each {@link deprecated} when it is read. */
export function defineDeprecated(holder: object, names: object, since: Generation): void {
  for (const [name, value] of Object.entries(names)) {
    Object.defineProperty(holder, name, {
      configurable: true,
      enumerable: false,
      get() {
        deprecated(name, since);
        return value;
      },
    });
  }
}
