/** The first steps, in a window of their own. It comes back at each launch until it is closed. */

import { reporting } from "../../base/refused";
import { say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import { watchWorldPack } from "../../foundry/packs";
import { ICON } from "../../ui/mounting";
import { Panel, refreshPanels } from "../../ui/panel";
import { ScriptoriumWindow } from "../../ui/window";
import { showLibrary } from "../library";
import { PACK } from "../library/store/holdings";
import { firstSteps } from "./steps";

export async function openWelcome(integration: Integration, closed: () => unknown): Promise<void> {
  const buttons = Object.fromEntries(
    ["paste", "import", "new"].map((name) => [name, () => showLibrary(integration, name)]),
  );
  const panel = new Panel({ draw: firstSteps(integration), buttons });
  const stop = watchWorldPack(PACK, refreshPanels);
  const onClose = () => {
    stop();
    void reporting(closed);
  };
  await panel.refresh();
  await new ScriptoriumWindow({
    title: say("Welcome.Title"),
    icon: ICON,
    width: 440,
    content: panel.element,
    onClose,
  }).render({ force: true });
  await panel.refresh();
}
