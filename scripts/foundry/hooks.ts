/** Hooks whose names depend on the version or the game system, and so are not in Foundry's types. */

interface UntypedHooks {
  on(name: string, callback: (...args: never[]) => unknown): number;
  call(name: string, ...args: unknown[]): boolean;
  callAll(name: string, ...args: unknown[]): boolean;
}

export const hooks = Hooks as unknown as UntypedHooks;
