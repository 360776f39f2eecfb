/** "Check this world": its button in the settings, and its window. */

import { inTurn } from "../actions/queue";
import type { Game } from "../games/game";
import { MODULE } from "../module";
import { onDemand } from "../on-demand";
import { reporting } from "../refused";
import { ScriptoriumWindow } from "../ui/window";
import { say } from "../words";

import { probeSetting } from "./probe-setting";

const ICON = "fa-solid fa-stethoscope";

/** `rules` gives nothing under a game system that Scriptorium does not run. */
export function installCheckup(rules: () => Game | undefined): void {
  class CheckupWindow extends ScriptoriumWindow {
    constructor() {
      const content = document.createElement("div");
      content.className = "scriptorium scriptorium-checkup";
      super({ title: say("Checkup.Name"), icon: ICON, width: 680, height: 720, content });
      // Runs share one scratch actor, so a second waits for the first.
      const run = () =>
        inTurn({ uuid: "checkup" }, async () => (await onDemand()).runChecks(rules(), content));
      this.addEventListener("render", () => reporting(run), { once: true });
    }
  }
  probeSetting.register(() => undefined);
  game.settings.registerMenu(MODULE, "checkup", {
    name: "SCRIPTORIUM.Checkup.Name",
    label: "SCRIPTORIUM.Checkup.Name",
    hint: "SCRIPTORIUM.Checkup.Hint",
    icon: ICON,
    type: CheckupWindow,
    restricted: true,
  });
}
