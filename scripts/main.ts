/** Start-up. Everything is registered at once, since Foundry waits for no module's promises. */

import { registeredDefinition } from "./adapters";
import { dolmenwood } from "./adapters/dolmenwood";
import { neweraSol366 } from "./adapters/newera-sol366";
import { createApi } from "./api";
import { installCardButtons } from "./chat/card-buttons";
import { installCheckup } from "./checkup";
import { installClockWatch } from "./clock";
import { preloadRules } from "./core";
import { installDesk } from "./desk";
import { firstAtInit, hooks } from "./foundry/hooks";
import { installKeyboardFocus } from "./foundry/keyboard";
import { installItemMenus } from "./foundry/menus";
import { watchSaving } from "./foundry/saving";
import type { Game } from "./games/game";
import { installedGame, installWhenKnown } from "./installation";
import { installLibrary } from "./library";
import { MODULE } from "./module";
import { asRefusal } from "./refused";
import { installSetup } from "./setup";
import { installSeparating } from "./spells/separating";
import { installTravel } from "./travel";
import { installActorPanel } from "./ui/actor-panel";
import { misplacedIn } from "./ui/mounting";
import { refreshPanels } from "./ui/panel";
import { installRefreshing } from "./ui/refreshing";
import { installSpellFacts } from "./ui/typed-facts";
import { notify } from "./words";

import { installRecovery } from "./writing/recovery";

const api = createApi();

function installGame(rules: Game): void {
  for (const setting of [rules.clockKept, misplacedIn, ...rules.settings]) setting.register(refreshPanels);
  installRecovery(rules, refreshPanels);
  installActorPanel(rules);
  installRefreshing();
  installCardButtons(rules);
  installSeparating(rules.adapter);
  installClockWatch(rules);
  installDesk(rules);
  installTravel(rules);
  rules.install();
  installSpellFacts(rules.adapter);
}

firstAtInit(() => {
  Object.assign(game.modules.get(MODULE) ?? {}, { api });
  const builtIn = [neweraSol366, dolmenwood];
  for (const { id, ruleset } of builtIn) if (id === game.system.id) preloadRules(ruleset);
  for (const definition of builtIn) api.registerAdapter(definition);
});

Hooks.once("init", () => {
  api.ready.catch((error) => notify("error", asRefusal(error).message));
  installItemMenus();
  installKeyboardFocus();
  watchSaving();
  installLibrary(installedGame);
  installCheckup(installedGame);

  // Listening this late, we choose the adapter after other packages have had their `init` and their `setup`.
  Hooks.once("setup", () => {
    hooks.callAll(`${MODULE}.setup`, api);
    if (!registeredDefinition()) installSetup();
    installWhenKnown(installGame);
  });
});
