/** The game that this world plays, joined to its game system. A world that has not been set up has none. */

import { refusal } from "../base/refused";
import type { Integration } from "../contracts/integration";

let current: Integration | undefined;

export function currentIntegration(): Integration | undefined {
  return current;
}

export function setCurrentIntegration(integration: Integration): void {
  current = integration;
}

/** Refuses in a world that plays no game yet. */
export function requireIntegration(integration: Integration | undefined): Integration {
  if (!integration) throw refusal("not-set-up", { system: game.system.title });
  return integration;
}
