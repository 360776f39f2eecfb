import { notify, say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import { act } from "../../engine/actions/act";
import type { PanelContent } from "../../ui/panel";
import { render } from "../../ui/templates";

/** A night's rest, under a system that reports none of its own. */
export function restButton(integration: Integration, actor: Actor): PanelContent {
  return {
    draw: async () => (actor.isOwner && !integration.adapter.onRest ? render("rest", {}) : ""),
    buttons: {
      async rest() {
        await act(integration, actor, { type: "rest" });
        notify("info", say("Rest.Done", { name: actor.name }));
      },
    },
  };
}
