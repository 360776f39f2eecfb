/** A character's panel: the game's own part, under a notice of anything unfinished. */

import { naming } from "../../base/refused";
import type { Integration } from "../../contracts/integration";
import { hasLog } from "../../engine/log/entries";
import { discard, obstacle, resume } from "../../engine/writing/recovery";
import { installPanel, openPanel } from "../../ui/mounting";
import { type PanelContent, refreshPanels } from "../../ui/panel";
import { render } from "../../ui/templates";
import { openLog } from "../log/window";
import { belongingsButtons, belongingsPanel, toolLabels } from "./belongings";
import { giveCommand } from "./commands";

function content(integration: Integration, actor: Actor): PanelContent {
  const own = integration.panel(actor);
  let expanded = false;
  return {
    ...own,
    async draw() {
      const message = actor.isOwner && naming(actor, () => obstacle(integration, actor));
      const body = (message ? await render("unfinished", { message }) : "") + (await own.draw());
      const footer = {
        fold: { expanded },
        log: actor.isOwner && hasLog(actor),
        tools: toolLabels(integration, actor),
      };
      return `<div class="scriptorium-body">${body}</div>${await render("footer", footer)}`;
    },
    buttons: {
      ...own.buttons,
      ...belongingsButtons(integration, actor),
      expand() {
        expanded = !expanded;
        refreshPanels();
      },
      command: (json, event) => giveCommand(integration, actor, JSON.parse(json), event),
      log: () => openLog(integration, actor),
      resume: () => resume(integration, actor).then(refreshPanels),
      discard: () => discard(integration, actor).then(refreshPanels),
    },
  };
}

export function openActorPanel(integration: Integration, actor: Actor): Promise<void> {
  return openPanel(actor, content(integration, actor));
}

export function installActorPanel(integration: Integration): void {
  const { adapter } = integration;
  installPanel("Actor", adapter.actorSheet, (actor) =>
    adapter.isCharacter(actor) && actor.testUserPermission(game.user, "OBSERVER")
      ? content(integration, actor)
      : undefined,
  );
  installPanel("Actor", undefined, (actor) =>
    adapter.isCharacter(actor) ? undefined : belongingsPanel(integration, actor),
  );
}
