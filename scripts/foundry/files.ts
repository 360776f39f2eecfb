/** Files on the user's computer. */

import { since } from "./versions";

const helpers = (): typeof foundry.utils => (since(13) ? foundry.utils : (globalThis as never));

/** The browser decodes it, as UTF-8 unless a byte order mark says otherwise. */
export function readText(file: File): Promise<string> {
  return helpers().readTextFromFile(file);
}

export function saveText(json: string, name: string): void {
  helpers().saveDataToFile(json, "application/json", name);
}
