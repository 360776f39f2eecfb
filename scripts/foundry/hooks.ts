/** Hooks whose names depend on the version or the game system, and so are not in Foundry's types. */

interface UntypedHooks {
  on(name: string, callback: (...args: never[]) => unknown): number;
  off(name: string, id: number): void;
  call(name: string, ...args: unknown[]): boolean;
  callAll(name: string, ...args: unknown[]): boolean;
}

export const hooks = Hooks as unknown as UntypedHooks;

/** Listens until the function that it gives is called. */
export function listen(name: string, callback: (...args: never[]) => unknown): () => void {
  const id = hooks.on(name, callback);
  return () => hooks.off(name, id);
}

/** Calls back at `ready`, or at once if that has passed. */
export function whenReady(callback: () => unknown): void {
  if (game.ready) callback();
  else Hooks.once("ready", callback);
}

/** Listens for `init` ahead of the game system, whose scripts load before any module's. */
export function firstAtInit(callback: () => void): void {
  Hooks.once("init", callback);
  const listeners = Hooks.events.init ?? [];
  listeners.unshift(...listeners.splice(-1));
}
