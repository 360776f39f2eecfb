/** "Check this world": its button in the settings, and its window. */

import { MODULE } from "../../base/module";
import { onDemand } from "../../base/on-demand";
import { inTurn } from "../../base/queue";
import { reporting } from "../../base/refused";
import { say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import { ScriptoriumWindow } from "../../ui/window";

import { probeSetting } from "./probe-setting";

const ICON = "fa-solid fa-stethoscope";

/** `integration` gives nothing under a game system that Scriptorium does not run. */
export function installCheckup(integration: () => Integration | undefined): void {
  class CheckupWindow extends ScriptoriumWindow {
    constructor() {
      const content = document.createElement("div");
      content.className = "scriptorium scriptorium-checkup";
      super({ title: say("Checkup.Name"), icon: ICON, width: 680, height: 720, content });
      // Runs share one scratch actor, so a second waits for the first.
      const run = () =>
        inTurn({ uuid: "checkup" }, async () =>
          (await onDemand(import("./running"))).runChecks(integration(), content),
        );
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
