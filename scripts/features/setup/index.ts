/** The three ways to the set-up: an offer at start-up, the module's settings, and a sheet's header. */

import { registeredDefinition } from "../../adapters/registering";
import { MODULE } from "../../base/module";
import { onDemand } from "../../base/on-demand";
import { refusal, reporting, requireGM } from "../../base/refused";
import { currentIntegration } from "../../engine/current";
import { setting } from "../../foundry/settings";
import { addHeaderButton } from "../../foundry/sheets";
import { ICON } from "../../ui/mounting";
import { setup, storedSetup } from "./stored";

const offered = setting<boolean>("setupOffered", false, undefined, false);

function openSetup(): Promise<void> {
  return reporting(async () => {
    requireGM();
    if (registeredDefinition()) throw refusal("has-adapter", { system: game.system.title });
    await (await onDemand(import("./dialog"))).askSetup();
  });
}

async function offerOnce(): Promise<void> {
  // Reading it also tells the GM of a set-up that cannot be used.
  if (!game.user.isGM || currentIntegration() || storedSetup().length > 0 || offered.get()) return;
  await offered.set(true);
  if (!currentIntegration()) await openSetup();
}

/** Foundry's settings open nothing but an application. */
class SetupMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    void openSetup();
    return this;
  }
}

/** For a system that has no registered adapter. */
export function installSetup(onChange: () => void): void {
  setup.register(onChange);
  offered.register(() => undefined);
  game.settings.registerMenu(MODULE, "setupMenu", {
    name: "SCRIPTORIUM.Setup.Title",
    label: "SCRIPTORIUM.Setup.Title",
    hint: "SCRIPTORIUM.Setup.Hint",
    icon: ICON,
    type: SetupMenu,
    restricted: true,
  });
  addHeaderButton("Actor", {
    label: "SCRIPTORIUM.Name",
    icon: ICON,
    shown: () => game.user.isGM && !currentIntegration(),
    click: openSetup,
  });
  Hooks.once("ready", () => reporting(offerOnce));
}
