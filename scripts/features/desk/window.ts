/** The desk's window, of which there is one. */

import { requireGM } from "../../base/refused";
import { say } from "../../base/words";
import { DESK_ICON } from "../../contracts/desk";
import type { Integration } from "../../contracts/integration";
import { listen } from "../../foundry/hooks";
import { Panel, refreshPanels } from "../../ui/panel";
import { ScriptoriumWindow } from "../../ui/window";
import { deskContent } from "./content";

/** Besides what any panel follows, these add or remove a row or a notice. */
const ROSTER_CHANGES = ["createToken", "deleteToken", "createScene", "deleteScene", "updateUser"];

let open: ScriptoriumWindow | undefined;

export async function openDesk(integration: Integration): Promise<void> {
  requireGM();
  const { desk } = await integration.gmTools();
  if (open) return void (await open.render({ force: true }));

  const panel = new Panel(deskContent(integration, desk));
  panel.element.classList.add("scriptorium-desk");

  const stops = ROSTER_CHANGES.map((name) => listen(name, refreshPanels));
  open = new ScriptoriumWindow({
    title: say("Desk.Name"),
    icon: DESK_ICON,
    width: 860,
    height: 640,
    content: panel.element,
    onClose() {
      for (const stop of stops) stop();
      open = undefined;
    },
  });
  await open.render({ force: true });
  await panel.refresh();
}
