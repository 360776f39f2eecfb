import { HOUR } from "../../seconds";
import type { NeweraAdapter } from "../adapter";

interface Resting {
  rest?(this: Actor, hours: unknown, ...more: unknown[]): Promise<unknown>;
}

/** A rest fires no hook, so its method is wrapped. The system's dialog passes the hours as text. */
export const onRest: NeweraAdapter["onRest"] = (callback) => {
  Hooks.once("ready", () => {
    const prototype = CONFIG.Actor.documentClass.prototype as Resting;
    const { rest } = prototype;
    if (!rest) return;
    prototype.rest = async function (hours, ...more) {
      const result = await rest.call(this, hours, ...more);
      if (Number(hours) > 0) await callback(this, Math.round(Number(hours) * HOUR));
      return result;
    };
  });
};
