/** Makes the buttons of an action's card work, and shows only those that still apply. */

import { ifReadable } from "../../base/refused";
import { say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import { coreLoaded } from "../../core";
import { chainOf, lastAction } from "../../engine/actions/last-action";
import { prospect } from "../../engine/actions/situation";
import { actionCard } from "../../engine/cards/action-card";
import { actorAt } from "../../foundry/actors";
import { onRenderMessage } from "../../foundry/chat";
import { hasFlag } from "../../foundry/flags";
import { hooks } from "../../foundry/hooks";
import { onButtons } from "../../ui/buttons";
import { focusIsLost } from "../../ui/focus";
import { openActorPanel } from "../panel/actor-panel";
import { giveCommand } from "../panel/commands";

interface Row {
  card: HTMLElement;
  /** A UUID. */
  actor: string;
  /** An id. */
  record: string;
  /** Those that apply now or may do so later, in their order. */
  buttons: HTMLElement[];
}

/** Whether a button applies now, may do so later, or never will again. */
type Standing = "open" | "waiting" | "over";

const rows = new Map<HTMLElement, Row>();

/** Whatever can open or close a command. */
const CHANGES = [
  ...["updateActor", "deleteActor", "deleteToken", "updateWorldTime"],
  ...["Item", "Combat", "Combatant", "Setting"].flatMap((type) =>
    ["create", "update", "delete"].map((verb) => verb + type),
  ),
];

/** A lasting button stays while the rules cannot be asked. Pressing it then says what is wrong. */
function lastingStanding(integration: Integration, actor: Actor, json: string): Standing {
  const weighed = ifReadable(() => prospect(integration, actor, JSON.parse(json)));
  if (weighed?.type !== "closed") return "open";
  return integration.finalRefusals?.includes(weighed.refusal.code) ? "over" : "waiting";
}

/** Only an actor's last action offers next steps, unless `data-lasting` names a command to last with. The first of its chain keeps Undo. */
function standing(integration: Integration, row: Row, { dataset }: HTMLElement): Standing {
  const actor = actorAt(row.actor);
  if (!actor) return "over";
  if (dataset.lasting)
    return actor.isOwner ? lastingStanding(integration, actor, dataset.lasting) : "waiting";
  if (dataset.scriptorium === "advance-world" && Number(dataset.value) <= game.time.worldTime) return "over";
  const last = actor.isOwner ? ifReadable(() => lastAction(actor, integration.ruleset)) : undefined;
  const undoes = dataset.scriptorium === "command" && JSON.parse(dataset.value ?? "{}").type === "undo";
  return last && (last.id === row.record || (undoes && chainOf(last)[0] === row.record)) ? "open" : "over";
}

/** Shows exactly the buttons that apply. One that stays is not moved, and so keeps the focus. */
function refreshRow(integration: Integration, element: HTMLElement, row: Row): void {
  let previous: HTMLElement | undefined;
  for (const button of row.buttons) {
    const now = standing(integration, row, button);
    if (now === "over") row.buttons = row.buttons.filter((other) => other !== button);
    if (now !== "open") {
      button.remove();
      continue;
    }
    if (!button.parentNode)
      element.insertBefore(button, previous ? previous.nextSibling : element.firstChild);
    previous = button;
  }
  if (!previous) element.remove();
  else if (!element.parentNode) row.card.append(element);
  if (row.buttons.length === 0) rows.delete(element);
}

/** Leads a keyboard user back to the button that they pressed or, if it has gone, to the next card. */
function refocus(pressed: HTMLElement, actor: Actor): void {
  if (!focusIsLost(pressed)) return;
  const [row] = [...rows].findLast(([row, about]) => about.actor === actor.uuid && row.isConnected) ?? [];
  (pressed.isConnected ? pressed : row?.querySelector("button"))?.focus();
}

function markReplaced(card: HTMLElement): void {
  const mark = { className: "scriptorium-mark", textContent: say("Undo.Mark") };
  card.classList.add("scriptorium-replaced");
  card.append(Object.assign(document.createElement("p"), mark));
}

function wireCard(integration: Integration, message: ChatMessage, card: HTMLElement): void {
  const about = ifReadable(() => actionCard.read(message));
  if (about?.replaced) markReplaced(card);

  const row = card.querySelector<HTMLElement>(".scriptorium-buttons");
  const actor = about && actorAt(about.actor);
  if (!row || !actor) return void row?.remove();
  if (!game.user.isGM) for (const button of row.querySelectorAll("[data-audience=gm]")) button.remove();

  const entry = { ...about, card, buttons: [...row.querySelectorAll("button")] };
  rows.set(row, entry);
  refreshRow(integration, row, entry);
  onButtons(row, {
    async command(json, event) {
      const pressed = event.target as HTMLElement;
      const byKeyboard = event.detail === 0;
      await giveCommand(integration, actor, JSON.parse(json), event);
      if (byKeyboard) refocus(pressed, actor);
    },
    "open-panel": () => openActorPanel(integration, actor),
    "advance-world": (time) => game.time.advance(Math.max(0, Number(time) - game.time.worldTime)),
  });
}

export function installCardButtons(integration: Integration): void {
  onRenderMessage((message, html) => {
    const card = html.querySelector<HTMLElement>(".scriptorium-card");
    if (card && message.isContentVisible && hasFlag(message, actionCard.name))
      wireCard(integration, message, card);
  });
  const refresh = () => {
    for (const [element, row] of rows) refreshRow(integration, element, row);
  };
  for (const name of CHANGES) hooks.on(name, refresh);
  void coreLoaded().then(refresh);
}
