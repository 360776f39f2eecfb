import { refusal } from "./refused";

/** Waits for a part that start-up leaves out. Importing it fails if the module has been updated since the page was opened. */
export function onDemand<Module>(importing: Promise<Module>): Promise<Module> {
  return importing.catch((error: Error) => {
    throw refusal("no-script", { detail: error.message });
  });
}
