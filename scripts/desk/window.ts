/** The desk's window, of which there is one. */

import { listen } from "../foundry/hooks";
import { deskFor } from "../games/desks";
import type { Game } from "../games/game";
import { requireGM } from "../refused";
import { Panel, refreshPanels } from "../ui/panel";
import { ScriptoriumWindow } from "../ui/window";
import { say } from "../words";
import { deskContent } from "./content";
import { DESK_ICON } from "./desk";

/** Besides what any panel follows, these add or remove a row or a notice. */
const ROSTER_CHANGES = ["createToken", "deleteToken", "createScene", "deleteScene", "updateUser"];

let open: ScriptoriumWindow | undefined;

export async function openDesk(rules: Game): Promise<void> {
  requireGM();
  if (open) return void (await open.render({ force: true }));

  const panel = new Panel(deskContent(rules, deskFor(rules)));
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
