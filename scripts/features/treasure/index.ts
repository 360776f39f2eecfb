/** The ways to the hoard maker, which is loaded when it is first opened. */

import { onDemand } from "../../base/on-demand";
import { reporting } from "../../base/refused";
import type { Integration } from "../../contracts/integration";
import { addItemDirectoryButton } from "../../foundry/directories";
import { installReceipts, TREASURE_ICON } from "./receipts";

export async function makeTreasure(integration: Integration, into?: Actor): Promise<void> {
  await (await onDemand(import("./hoard"))).openHoardMaker(integration, into);
}

export function installTreasure(integration: Integration): void {
  installReceipts(integration);
  addItemDirectoryButton({
    label: "SCRIPTORIUM.Treasure.Name",
    icon: TREASURE_ICON,
    shown: () => game.user.isGM,
    click: () => reporting(() => makeTreasure(integration)),
  });
}
