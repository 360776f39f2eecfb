/** A character's panel: the game's own part, under a notice of anything unfinished. */

import type { Game } from "../games/game";
import { openLog } from "../log";
import { hasLog } from "../log/entries";
import { naming } from "../refused";
import { discard, obstacle, resume } from "../writing/recovery";
import { installPanel, openPanel } from "./mounting";
import { type PanelContent, refreshPanels } from "./panel";
import { perform } from "./perform";
import { render } from "./templates";

function content(rules: Game, actor: Actor): PanelContent {
  const own = rules.panel(actor);
  return {
    ...own,
    async draw() {
      if (!actor.isOwner) return own.draw();
      const footer = hasLog(actor) ? await render("log-button", {}) : "";
      const message = naming(actor, () => obstacle(rules, actor));
      return (message ? await render("unfinished", { message }) : "") + (await own.draw()) + footer;
    },
    buttons: {
      ...own.buttons,
      command: (json, event) => perform(rules, actor, JSON.parse(json), event),
      log: () => openLog(rules, actor),
      resume: () => resume(rules, actor).then(refreshPanels),
      discard: () => discard(rules, actor).then(refreshPanels),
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
