/** Knows when the page has nothing left to do, so that a run never depends on the machine's speed. */
import { game } from "./globals.ts";

/** Longer timers only take notices away, or outwait claims. */
const SHORT_MS = 500;

const pending = new Set<Promise<unknown>>();

function track<T>(work: Promise<T>): Promise<T> {
  const done = () => pending.delete(tracked);
  const tracked: Promise<unknown> = work.then(done, done);
  pending.add(tracked);
  return work;
}

function trackCalls<K extends string>(owner: Record<K, (...values: never[]) => Promise<unknown>>, name: K) {
  const original = owner[name];
  owner[name] = function (...values) {
    return track(original.apply(this, values));
  };
}

function trackTimers(): void {
  const [set, clear] = [window.setTimeout.bind(window), window.clearTimeout.bind(window)];
  const ends = new Map<number, () => void>();
  const end = (id: number) => {
    ends.get(id)?.();
    ends.delete(id);
  };
  Object.assign(window, {
    setTimeout(callback: (...values: unknown[]) => void, delay = 0, ...values: unknown[]) {
      const id = set(() => {
        end(id);
        callback(...values);
      }, delay);
      if (delay < SHORT_MS) void track(new Promise<void>((resolve) => ends.set(id, resolve)));
      return id;
    },
    clearTimeout(id: number) {
      end(id);
      clear(id);
    },
  });
}

export function trackWork(): void {
  trackCalls(game.socket, "request");
  trackCalls(window, "fetch");
  trackCalls(Response.prototype, "text");
  trackCalls(Response.prototype, "json");
  trackTimers();
}

const { port1, port2 } = new MessageChannel();

/** Every chain of promises that can run has run by the next task. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

export async function quiet(): Promise<void> {
  do {
    await Promise.all(pending);
    await nextTask();
  } while (pending.size > 0);
}

/** Writes arrive in one order, so the answer to this one comes after all that other pages have written. */
export async function catchUp(): Promise<void> {
  await game.user.update({ "flags.world.here": true }, { diff: false, render: false });
  await quiet();
}
