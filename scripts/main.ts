/** Start-up. Everything is registered at once, since Foundry waits for no module's promises. */

import { adapterFor } from "./adapters";
import { createApi } from "./api";
import { installCardButtons } from "./chat/card-buttons";
import { installCheckup } from "./checkup";
import { installClockWatch } from "./clock";
import { gameFor } from "./games";
import { installHandingOut } from "./library/items";
import { installSync } from "./library/sync";
import { installLibraryWindow } from "./library/window";
import { MODULE } from "./module";
import { asRefusal } from "./refused";
import { installSeparating } from "./spells/separating";
import { installActorPanel } from "./ui/actor-panel";
import { misplacedIn } from "./ui/mounting";
import { refreshPanels } from "./ui/panel";
import { installRefreshing } from "./ui/refreshing";
import { notify, say } from "./words";

Hooks.once("init", () => {
  const adapter = adapterFor(game.system.id);
  const rules = adapter && gameFor(adapter);
  const api = createApi(rules);
  Object.assign(game.modules.get(MODULE) ?? {}, { api });
  api.ready.catch((error) => notify("error", asRefusal(error).message));

  installSync();
  installHandingOut(rules);
  installLibraryWindow(rules);
  installCheckup(rules);
  if (!rules) {
    Hooks.once("ready", () => {
      if (game.user.isGM) notify("warn", say("Refusal.unsupported-system", { system: game.system.title }));
    });
    return;
  }

  for (const setting of [rules.clockKept, misplacedIn, ...rules.settings]) setting.register(refreshPanels);
  installActorPanel(rules);
  installRefreshing();
  installCardButtons(rules);
  installSeparating(rules.adapter);
  installClockWatch(rules);
  rules.install();
});
