/** Files on the user's computer. */

import { since } from "./versions";

const helpers = (): typeof foundry.utils => (since(13) ? foundry.utils : (globalThis as never));

export function saveText(json: string, name: string): void {
  helpers().saveDataToFile(json, "application/json", name);
}
