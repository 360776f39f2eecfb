import { HOUR } from "../../../base/seconds";
import { afterActorMethod } from "../../../foundry/wrapping";
import type { NeweraAdapter } from "../adapter";

/** The system ignores a shorter rest. */
const LEAST_HOURS = 1;

/** A rest fires no hook, so its method is wrapped. The system's dialog passes the hours as text. */
export const onRest: NeweraAdapter["onRest"] = (callback) => {
  afterActorMethod("rest", async (actor, [given]) => {
    const hours = Number(given);
    if (hours >= LEAST_HOURS) await callback(actor, Math.round(hours * HOUR));
  });
};
