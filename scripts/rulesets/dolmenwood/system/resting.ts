import type { SystemAdapter } from "../../../contracts/adapter";
import { afterActorMethod } from "../../../foundry/wrapping";

/** A rest fires no hook and may write nothing, so its method is wrapped. */
export const onRest: SystemAdapter["onRest"] = (callback) => {
  afterActorMethod("rest", (actor) => callback(actor));
};
