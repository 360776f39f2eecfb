import { afterActorMethod } from "../../foundry/wrapping";
import type { SystemAdapter } from "../adapter";

/** A rest fires no hook and may write nothing, so its method is wrapped. */
export const onRest: SystemAdapter["onRest"] = (callback) => {
  afterActorMethod("rest", (actor) => callback(actor));
};
