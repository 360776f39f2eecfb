/** Start-up. Everything is registered at once, since Foundry waits for no module's promises. */

import { registeredDefinition } from "../adapters/registering";
import { MODULE } from "../base/module";
import { asRefusal } from "../base/refused";
import { notify } from "../base/words";
import type { Integration } from "../contracts/integration";
import { registerRulesets } from "../contracts/ruleset";
import { preloadRules } from "../core";
import { currentIntegration } from "../engine/current";
import { installClearing } from "../engine/offers/clearing";
import { installSeparating } from "../engine/spells/separating";
import { installTravel } from "../engine/travel";
import { installRecovery } from "../engine/writing/recovery";
import { installCardButtons } from "../features/chat/card-buttons";
import { installOfferCards } from "../features/chat/offer-cards";
import { installCheckup } from "../features/checkup";
import { installDesk } from "../features/desk";
import { installClockWatch } from "../features/desk/clock-set-back";
import { installLibrary } from "../features/library";
import { installActorPanel } from "../features/panel/actor-panel";
import { installSpellFacts } from "../features/panel/typed-facts";
import { installReading } from "../features/reading";
import { installSetup } from "../features/setup";
import { installTreasure } from "../features/treasure";
import { installWelcome } from "../features/welcome";
import { firstAtInit, hooks } from "../foundry/hooks";
import { installKeyboardFocus } from "../foundry/keyboard";
import { installItemMenus } from "../foundry/menus";
import { watchSaving } from "../foundry/saving";
import { misplacedIn } from "../ui/mounting";
import { refreshPanels } from "../ui/panel";
import { installRefreshing } from "../ui/refreshing";
import { createApi } from "./api";
import { installWhenKnown, reconsider } from "./installation";
import { RULESETS } from "./registry";

registerRulesets(RULESETS);
const api = createApi();

function install(integration: Integration): void {
  for (const setting of [integration.clockKept, misplacedIn, ...integration.settings])
    setting.register(refreshPanels);
  installRecovery(integration, refreshPanels);
  installActorPanel(integration);
  installRefreshing();
  installCardButtons(integration);
  installOfferCards(integration);
  installClearing(integration);
  installTreasure(integration);
  installReading(integration);
  installWelcome(integration);
  installSeparating(integration.adapter);
  installClockWatch(integration);
  installDesk(integration);
  installTravel(integration);
  integration.install();
  installSpellFacts(integration.adapter);
}

firstAtInit(() => {
  Object.assign(game.modules.get(MODULE) ?? {}, { api });
  for (const { id, builtIn } of RULESETS) {
    if (builtIn.id === game.system.id) preloadRules(id);
    api.registerAdapter(builtIn);
  }
});

Hooks.once("init", () => {
  api.ready.catch((error) => notify("error", asRefusal(error).message));
  installItemMenus();
  installKeyboardFocus();
  watchSaving();
  installLibrary(currentIntegration);
  installCheckup(currentIntegration);

  // Listening this late, we choose the adapter after other packages have had their `init` and their `setup`.
  Hooks.once("setup", () => {
    hooks.callAll(`${MODULE}.setup`, api);
    if (!registeredDefinition()) installSetup(reconsider);
    installWhenKnown(install);
  });
});
