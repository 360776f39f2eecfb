/** Which game this world plays. A registered adapter wins over the GM's set-up. */

import { adapterFrom, registeredDefinition } from "./adapters";
import type { AdapterDefinition } from "./adapters/definition";
import { loadRules } from "./core";
import { whenReady } from "./foundry/hooks";
import { redrawInterface } from "./foundry/redrawing";
import { gameFor } from "./games";
import type { Game } from "./games/game";
import { ifReadable, reporting } from "./refused";
import { levelsMoved, storedSetup } from "./setup/stored";
import { keySpellsBy } from "./spells/aliases";
import { refreshPanels } from "./ui/panel";
import { notify, say } from "./words";

/** The members that are used once, to register hooks which cannot be taken back. */
const WIRING = [
  ...["actorSheet", "itemSheet", "redirectLearning"],
  ...["onRest", "onSheetDrop", "onSlotClick", "onDeclaration"],
];

let install: ((rules: Game) => void) | undefined;
let installed: { rules: Game; definition: AdapterDefinition } | undefined;
let considered: AdapterDefinition | undefined;
/** Takes away the advice to reload, which a later change may make needless. */
let dismissWarning: (() => void) | undefined;

export function installedGame(): Game | undefined {
  return installed?.rules;
}

/** From now on, `installer` is called once, as soon as there is an adapter for the running system. */
export function installWhenKnown(installer: (rules: Game) => void): void {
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
    replaceFields(installed.rules.adapter, adapter);
    installed.definition = definition;
    refreshPanels();
  } else {
    loadRules(definition.ruleset);
    installed = { rules: gameFor(adapter), definition };
    install(installed.rules);
    if (game.ready) void reporting(redrawInterface);
  }
}

function canReplace(old: AdapterDefinition, fresh: AdapterDefinition): boolean {
  return old.ruleset === fresh.ruleset && !WIRING.some((member) => member in old || member in fresh);
}

/** Every hook holds the one adapter object, so that object is what changes. */
function replaceFields(target: object, source: object): void {
  for (const key of Object.keys(target)) Reflect.deleteProperty(target, key);
  Object.assign(target, source);
}
