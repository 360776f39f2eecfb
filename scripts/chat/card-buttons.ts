/** Brings an action's card to life in the chat log. */

import { revision } from "../actions/journal";
import { hasFlag } from "../flags";
import { actorAt } from "../foundry/actors";
import { onRenderMessage } from "../foundry/chat";
import type { Game } from "../games/game";
import { openActorPanel } from "../ui/actor-panel";
import { onButtons } from "../ui/buttons";
import { perform } from "../ui/perform";
import { actionCard } from "./action-card";

export function installCardButtons(rules: Game): void {
  /** For each actor's UUID, the button rows on show, by record. Only its last action offers next steps. */
  const rows = new Map<string, Map<HTMLElement, string>>();

  const retire = (actor: Actor) => {
    const shown = rows.get(actor.uuid);
    for (const [row, record] of shown ?? []) {
      if (record === revision(actor)) continue;
      row.remove();
      shown?.delete(row);
    }
  };

  const enliven = (message: ChatMessage, card: HTMLElement) => {
    const about = actionCard.read(message);
    const actor = about && actorAt(about.actor);
    card.classList.toggle("scriptorium-replaced", about?.replaced);

    const row = card.querySelector<HTMLElement>(".scriptorium-buttons");
    if (!game.user.isGM) for (const button of card.querySelectorAll("[data-audience=gm]")) button.remove();
    if (!about || !actor?.isOwner || !row?.hasChildNodes()) return row?.remove();

    rows.set(actor.uuid, (rows.get(actor.uuid) ?? new Map()).set(row, about.record));
    retire(actor);
    onButtons(row, {
      command: (json, event) => perform(rules, actor, JSON.parse(json), event),
      "open-panel": () => openActorPanel(rules, actor),
      "advance-world": (time) => game.time.advance(Math.max(0, Number(time) - game.time.worldTime)),
    });
  };

  // A damaged flag is reported by the panel; here it only leaves the card as it was posted.
  const quietly = (work: () => void) => Promise.resolve().then(work).catch(console.warn);

  onRenderMessage((message, html) => {
    const card = html.querySelector<HTMLElement>(".scriptorium-card");
    if (card && message.isContentVisible && hasFlag(message, actionCard.name))
      void quietly(() => enliven(message, card));
  });
  Hooks.on("updateActor", (actor) => void quietly(() => retire(actor)));
}
