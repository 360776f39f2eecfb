/** What the system and the combat tracker do, passed on to the rules as commands. */

import { react } from "../../actions/act";
import { hasFlag } from "../../flags";
import { isCaretaker } from "../../foundry/actors";
import { onEnterCombat } from "../../foundry/combats";
import { reporting } from "../../refused";
import { openActorPanel } from "../../ui/actor-panel";
import type { NeweraGame } from ".";
import { meditation } from "./flags";
import { houseSettings } from "./settings";

export function installReactions(rules: NeweraGame): void {
  const { adapter } = rules;
  // Someone who has never meditated has nothing to end, and is left without a flag.
  const meditates = (actor: Actor) => adapter.isCharacter(actor) && hasFlag(actor, meditation.name);

  adapter.onRest?.(async (actor, seconds) => {
    if (meditates(actor)) await react(rules, actor, { type: "rest", seconds });
  });

  onEnterCombat((actor) => {
    if (meditates(actor) && isCaretaker(actor)) void react(rules, actor, { type: "enter-combat" });
  });

  Hooks.on("createItem", (item, _, userId) => {
    const { actor } = item;
    if (houseSettings.playOutFirstSpell.get() || userId !== game.user.id) return;
    if (actor && adapter.isCharacter(actor) && adapter.isSpell(item))
      void react(rules, actor, { type: "unlock" });
  });

  adapter.redirectLearning?.((actor) => reporting(() => openActorPanel(rules, actor)));
}
