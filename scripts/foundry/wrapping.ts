/** Hearing of a method that fires no hook. Modules agree on wrappers through libWrapper, where it is active. */

import { MODULE } from "../base/module";
import { whenReady } from "./hooks";

interface Documents {
  Actor: Actor;
  Combat: Combat;
}

type Method<Doc> = (this: Doc, ...args: unknown[]) => unknown;

/** It must call `proceed`, which runs the method with the arguments that it was given. */
type Wrapper<Doc> = (document: Doc, proceed: () => unknown, args: unknown[]) => unknown;

declare const libWrapper: {
  register<Doc>(
    module: string,
    target: string,
    wrapper: (this: Doc, next: (...args: unknown[]) => unknown, ...args: unknown[]) => unknown,
    type: "WRAPPER",
  ): void;
};

/**
 * Wraps a method of the game system's document class, if it has one of that name. A system may set its
 * classes late, so this waits for `ready`. libWrapper allows a module one wrapper for each method.
 */
export function wrapMethod<Kind extends keyof Documents>(
  kind: Kind,
  name: string,
  wrapper: Wrapper<Documents[Kind]>,
): void {
  type Doc = Documents[Kind];
  function wrapped(this: Doc, next: Method<Doc>, ...args: unknown[]): unknown {
    return wrapper(this, () => next.apply(this, args), args);
  }
  whenReady(() => {
    const prototype = CONFIG[kind].documentClass.prototype as unknown as Partial<Record<string, Method<Doc>>>;
    const original = prototype[name];
    if (!original) return;
    if (game.modules.get("lib-wrapper")?.active) {
      libWrapper.register(MODULE, `CONFIG.${kind}.documentClass.prototype.${name}`, wrapped, "WRAPPER");
    } else {
      prototype[name] = function (...args) {
        return wrapped.call(this, original, ...args);
      };
    }
  });
}

/**
 * Calls back when an actor's method has finished, and makes its caller wait for that. A call that begins
 * before the last has finished comes of a double-click, and is not reported a second time.
 */
export function afterActorMethod(name: string, callback: (actor: Actor, args: unknown[]) => unknown): void {
  const running = new WeakSet<Actor>();
  wrapMethod("Actor", name, async (actor, proceed, args) => {
    if (running.has(actor)) return proceed();
    running.add(actor);
    let result: unknown;
    try {
      result = await proceed();
    } finally {
      running.delete(actor);
    }
    await callback(actor, args);
    return result;
  });
}
