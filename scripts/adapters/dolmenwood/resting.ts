import type { SystemAdapter } from "../adapter";

type Rest = (this: Actor, ...args: unknown[]) => Promise<unknown>;

/** A rest fires no hook and may write nothing. The system sets its Actor class late, so wait for `ready`. */
export const onRest: SystemAdapter["onRest"] = (callback) => {
  Hooks.once("ready", () => {
    const actors = CONFIG.Actor.documentClass.prototype as { rest?: Rest };
    const { rest } = actors;
    if (!rest) return;
    actors.rest = async function (...args) {
      const result = await rest.apply(this, args);
      await callback(this);
      return result;
    };
  });
};
