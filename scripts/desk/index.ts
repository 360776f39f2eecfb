/** The ways to the GM's desk. The desk itself is loaded only when it is first opened. */

import { addActorDirectoryButton } from "../foundry/directories";
import type { Game } from "../games/game";
import { MODULE } from "../module";
import { onDemand } from "../on-demand";
import { reporting } from "../refused";
import { DESK_ICON } from "./desk";

import { installOrders } from "./party";

export function installDesk(rules: Game): void {
  const open = () => reporting(async () => (await onDemand()).openDesk(rules));
  const label = "SCRIPTORIUM.Desk.Name";

  /** Foundry makes a new application at each click on a menu, and there is only one desk. */
  class DeskMenu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }

  installOrders(rules);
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
