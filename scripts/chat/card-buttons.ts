/** Brings an action's card to life in the chat log. */

import { revision } from "../actions/journal";
import { hasFlag } from "../flags";
import { actorAt } from "../foundry/actors";
import { onRenderMessage } from "../foundry/chat";
import { hooks } from "../foundry/hooks";
import type { Game } from "../games/game";
import { openActorPanel } from "../ui/actor-panel";
import { onButtons } from "../ui/buttons";
import { focusIsLost } from "../ui/focus";
import { perform } from "../ui/perform";
import { actionCard } from "./action-card";

/** The rows of buttons on show, each with its actor's UUID and its record's id. */
const rows = new Map<HTMLElement, { actor: string; record: string }>();

/** A damaged flag is for the panel to report. Here it only costs a card its buttons. */
function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Removes the buttons that no longer apply. Only an actor's last action offers next steps. */
function prune(): void {
  for (const [row, about] of rows) {
    const advance = row.querySelector<HTMLElement>("[data-scriptorium=advance-world]");
    if (Number(advance?.dataset.value) <= game.time.worldTime) advance?.remove();

    const actor = actorAt(about.actor);
    if (actor?.isOwner && row.hasChildNodes() && ifReadable(() => revision(actor)) === about.record) continue;
    row.remove();
    rows.delete(row);
  }
}

/** Leads a keyboard user back to the button that they pressed or, if it has gone, to the next card. */
function refocus(pressed: HTMLElement, actor: Actor): void {
  if (!focusIsLost(pressed)) return;
  const [row] = [...rows].find(([row, about]) => about.actor === actor.uuid && row.isConnected) ?? [];
  (pressed.isConnected ? pressed : row?.querySelector("button"))?.focus();
}

function enliven(rules: Game, message: ChatMessage, card: HTMLElement): void {
  const about = ifReadable(() => actionCard.read(message));
  card.classList.toggle("scriptorium-replaced", about?.replaced === true);

  const row = card.querySelector<HTMLElement>(".scriptorium-buttons");
  const actor = about && actorAt(about.actor);
  if (!row || !actor) return void row?.remove();
  if (!game.user.isGM) for (const button of row.querySelectorAll("[data-audience=gm]")) button.remove();

  rows.set(row, about);
  prune();
  onButtons(row, {
    async command(json, event) {
      const pressed = event.target as HTMLElement;
      const byKeyboard = event.detail === 0;
      await perform(rules, actor, JSON.parse(json), event);
      if (byKeyboard) refocus(pressed, actor);
    },
    "open-panel": () => openActorPanel(rules, actor),
    "advance-world": (time) => game.time.advance(Math.max(0, Number(time) - game.time.worldTime)),
  });
}

export function installCardButtons(rules: Game): void {
  onRenderMessage((message, html) => {
    const card = html.querySelector<HTMLElement>(".scriptorium-card");
    if (card && message.isContentVisible && hasFlag(message, actionCard.name)) enliven(rules, message, card);
  });
  for (const name of ["updateActor", "deleteActor", "deleteToken", "updateWorldTime"]) hooks.on(name, prune);
}
