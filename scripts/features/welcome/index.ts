/** A GM's first launch, in a world that has nothing of ours yet. */

import { MODULE } from "../../base/module";
import { onDemand } from "../../base/on-demand";
import { reporting } from "../../base/refused";
import type { Integration } from "../../contracts/integration";
import { coreLoaded } from "../../core";
import { worldItems } from "../../foundry/documents";
import { whenReady } from "../../foundry/hooks";
import { setting } from "../../foundry/settings";

const welcomed = setting<boolean>("welcomed", false, undefined, false);

export function installWelcome(integration: Integration): void {
  welcomed.register(() => {});
  whenReady(() =>
    reporting(async () => {
      if (!game.user.isGM || welcomed.get() || !(await coreLoaded())) return;
      const isUsed =
        game.packs.has(`world.${MODULE}-library`) ||
        [...game.actors, ...worldItems()].some(({ flags }) => MODULE in flags);
      if (!isUsed)
        await (await onDemand(import("./window"))).openWelcome(integration, () => welcomed.set(true));
    }),
  );
}
