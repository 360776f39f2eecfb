import { deprecated } from "./deprecation";

type Callback = (...args: never[]) => unknown;

interface Listener {
  id: number;
  fn: Callback;
  once: boolean;
}

const events: Record<string, Listener[]> = {};
let lastId = 0;

function listen(hook: string, fn: Callback, { once = false } = {}): number {
  if (hook === "renderChatMessage") deprecated(`The hook ${hook}`, 13);
  events[hook] = [...(events[hook] ?? []), { id: ++lastId, fn, once }];
  return lastId;
}

function run(hook: string, listener: Listener, args: unknown[]): unknown {
  if (listener.once) Hooks.off(hook, listener.id);
  try {
    return listener.fn(...(args as never[]));
  } catch (error) {
    // Foundry logs the error and carries on. Reporting it as uncaught also lets a test see it.
    reportError(error);
    return undefined;
  }
}

/** Events local to one client. Callbacks run in the order of registration and are never awaited. */
export const Hooks = {
  events,
  on: listen,

  once(hook: string, fn: Callback): number {
    return listen(hook, fn, { once: true });
  },

  off(hook: string, which: number | Callback): void {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== which && fn !== which);
  },

  /** Stops at the first callback that returns a literal `false`. */
  call(hook: string, ...args: unknown[]): boolean {
    return (events[hook] ?? []).every((listener) => run(hook, listener, args) !== false);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const listener of events[hook] ?? []) run(hook, listener, args);
    return true;
  },
};
