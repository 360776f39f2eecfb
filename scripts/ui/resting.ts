import { act } from "../actions/act";
import type { Game } from "../games/game";
import { notify, say } from "../words";
import type { PanelContent } from "./panel";
import { render } from "./templates";

/** A night's rest, under a system that reports none of its own. */
export function restButton(rules: Game, actor: Actor): PanelContent {
  return {
    draw: async () => (actor.isOwner && !rules.adapter.onRest ? render("rest", {}) : ""),
    buttons: {
      async rest() {
        await act(rules, actor, { type: "rest" });
        notify("info", say("Rest.Done", { name: actor.name }));
      },
    },
  };
}
