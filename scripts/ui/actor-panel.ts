/** A character's panel: the game's own part, under a notice of anything unfinished. */

import { claimedFor } from "../actions/claim";
import { idle, inTurn, isActing } from "../actions/queue";
import { discard, finish, hasUnfinished } from "../actions/unfinished";
import { hasFlag } from "../flags";
import type { Game } from "../games/game";
import { openLog } from "../log";
import { log } from "../log/entries";
import { asRefusal, naming, refusal } from "../refused";
import { installPanel, openPanel } from "./mounting";
import { type PanelContent, refreshPanels } from "./panel";
import { perform } from "./perform";
import { render } from "./templates";

/** For each actor's UUID, why its unfinished steps could not be finished from this tab. */
const failures = new Map<string, string>();

async function settle(actor: Actor, how: typeof finish): Promise<void> {
  failures.delete(actor.uuid);
  await inTurn(actor, async () => {
    await how(actor);
    // Steps that could not be struck off would otherwise be taken up again at every draw.
    if (hasUnfinished(actor) && claimedFor(actor) === 0) throw refusal("vetoed", { name: actor.name });
  }).catch((error) => failures.set(actor.uuid, asRefusal(error).message));
  refreshPanels();
}

/** Takes up steps that no other tab is working on, and returns a notice if that has failed. */
async function recover(actor: Actor): Promise<string> {
  if (!naming(actor, () => hasUnfinished(actor))) failures.delete(actor.uuid);
  else if (failures.has(actor.uuid)) return render("unfinished", { message: failures.get(actor.uuid) });
  else if (claimedFor(actor) > 0) setTimeout(refreshPanels, claimedFor(actor));
  else if (isActing(actor)) void idle(actor).then(refreshPanels);
  else void settle(actor, finish);
  return "";
}

function content(rules: Game, actor: Actor): PanelContent {
  const own = rules.panel(actor);
  return {
    ...own,
    async draw() {
      if (!actor.isOwner) return own.draw();
      const footer = hasFlag(actor, log.name) ? await render("log-button", {}) : "";
      return (await recover(actor)) + (await own.draw()) + footer;
    },
    buttons: {
      ...own.buttons,
      command: (json, event) => perform(rules, actor, JSON.parse(json), event),
      log: () => openLog(rules, actor),
      retry: () => settle(actor, finish),
      discard: () => settle(actor, discard),
    },
  };
}

export function openActorPanel(rules: Game, actor: Actor): Promise<void> {
  return openPanel(actor, content(rules, actor));
}

export function installActorPanel(rules: Game): void {
  const { adapter } = rules;
  installPanel("Actor", adapter.actorSheet, (actor) =>
    adapter.isCharacter(actor) && actor.testUserPermission(game.user, "OBSERVER")
      ? content(rules, actor)
      : undefined,
  );
}
