import { refusal } from "./refused";

let loading: Promise<typeof import("./deferred")> | undefined;

/** Loads what start-up leaves out. That fails if the module has been updated since the page was opened. */
export function onDemand(): Promise<typeof import("./deferred")> {
  loading ??= import("./deferred").catch((error: Error) => {
    throw refusal("no-script", { detail: error.message });
  });
  return loading;
}
