/** The ways to the GM's desk. The desk itself is loaded only when it is first opened. */

import { MODULE } from "../../base/module";
import { onDemand } from "../../base/on-demand";
import { reporting } from "../../base/refused";
import { DESK_ICON } from "../../contracts/desk";
import type { Integration } from "../../contracts/integration";
import { installOrders } from "../../engine/party/giving";
import { addActorDirectoryButton } from "../../foundry/directories";

export function installDesk(integration: Integration): void {
  const open = () => reporting(async () => (await onDemand(import("./window"))).openDesk(integration));
  const label = "SCRIPTORIUM.Desk.Name";

  /** Foundry makes a new application at each click on a menu, and there is only one desk. */
  class DeskMenu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }

  installOrders(integration);
  addActorDirectoryButton({ label, icon: DESK_ICON, shown: () => game.user.isGM, click: open });
  game.settings.registerMenu(MODULE, "desk", {
    name: label,
    label,
    hint: "SCRIPTORIUM.Desk.Hint",
    icon: DESK_ICON,
    type: DeskMenu,
    restricted: true,
  });
}
