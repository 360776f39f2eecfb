/** Which game this world plays. A registered adapter wins over the GM's set-up. */

import { adapterFrom, registeredDefinition } from "../adapters/registering";
import { ifReadable, reporting } from "../base/refused";
import { notify, say } from "../base/words";
import type { AdapterDefinition } from "../contracts/definition";
import type { Integration } from "../contracts/integration";
import { rulesetOf } from "../contracts/ruleset";
import { loadRules } from "../core";
import { setCurrentIntegration } from "../engine/current";
import { keySpellsBy } from "../engine/spells/aliases";
import { levelsMoved, storedSetup } from "../features/setup/stored";
import { whenReady } from "../foundry/hooks";
import { redrawInterface } from "../foundry/redrawing";
import { refreshPanels } from "../ui/panel";
import { integrationFor } from "./integrating";

/** The shared members that are used once, to register hooks which cannot be taken back. */
const WIRING = ["actorSheet", "itemSheet", "onRest"];

let install: ((integration: Integration) => void) | undefined;
let installed: { integration: Integration; definition: AdapterDefinition } | undefined;
let considered: AdapterDefinition | undefined;
/** Takes away the advice to reload, which a later change may make needless. */
let dismissWarning: (() => void) | undefined;

/** From now on, `installer` is called once, as soon as there is an adapter for the running system. */
export function installWhenKnown(installer: (integration: Integration) => void): void {
  install = installer;
  reconsider();
  if (!installed) loadRules();
}

/** Call it whenever an adapter is registered, or the set-up changes. */
export function reconsider(): void {
  if (!install) return;
  const definition = registeredDefinition() ?? ifReadable(storedSetup)?.[0];
  if (!definition || definition === considered) return;
  considered = definition;

  dismissWarning?.();
  const adapter = adapterFrom(definition, !registeredDefinition() && levelsMoved());
  if (installed && !canReplace(installed.definition, definition)) {
    const why = registeredDefinition() ? "Setup.RegisteredLate" : "Setup.Reload";
    whenReady(() => {
      dismissWarning = notify("warn", say(why), { permanent: true });
    });
    return;
  }
  keySpellsBy(adapter.ruleset, adapter.typed.ignoresLevel);
  if (installed) {
    // Every hook holds the one adapter object, so that object is what changes.
    Object.assign(installed.integration.adapter, adapter);
    installed.definition = definition;
    refreshPanels();
  } else {
    loadRules(definition.ruleset);
    installed = { integration: integrationFor(adapter), definition };
    setCurrentIntegration(installed.integration);
    install(installed.integration);
    if (game.ready) void reporting(redrawInterface);
  }
}

function canReplace(old: AdapterDefinition, fresh: AdapterDefinition): boolean {
  return (
    old.ruleset === fresh.ruleset &&
    ![...WIRING, ...rulesetOf(old).wiring].some((member) => member in old || member in fresh)
  );
}
