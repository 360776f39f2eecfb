/** What the system and the combat tracker do, passed on to the rules as commands. */

import { reporting } from "../../base/refused";
import { react } from "../../engine/actions/act";
import { openActorPanel } from "../../features/panel/actor-panel";
import { isCaretaker } from "../../foundry/actors";
import { onEnterCombat } from "../../foundry/combats";
import { hasFlag } from "../../foundry/flags";
import type { NeweraIntegration } from "./adapter";
import { meditation } from "./flags";
import { houseSettings } from "./settings";

export function installReactions(integration: NeweraIntegration): void {
  const { adapter } = integration;
  // Someone who has never meditated has nothing to end, and is left without a flag.
  const meditates = (actor: Actor) => adapter.isCharacter(actor) && hasFlag(actor, meditation.name);

  adapter.onRest?.(async (actor, seconds) => {
    if (meditates(actor)) await react(integration, actor, { type: "rest", seconds });
  });

  onEnterCombat((actor) => {
    if (meditates(actor) && isCaretaker(actor)) void react(integration, actor, { type: "enter-combat" });
  });

  Hooks.on("createItem", (item, _, userId) => {
    const { actor } = item;
    if (houseSettings.playOutFirstSpell.get() || userId !== game.user.id) return;
    if (actor && adapter.isCharacter(actor) && adapter.isSpell(item))
      void react(integration, actor, { type: "unlock" });
  });

  adapter.redirectLearning?.((actor) => reporting(() => openActorPanel(integration, actor)));
}
