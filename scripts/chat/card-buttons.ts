/** Brings an action's card to life in the chat log. */

import { journal } from "../actions/journal";
import { prospect } from "../actions/situation";
import { coreLoaded } from "../core";
import { hasFlag } from "../flags";
import { actorAt } from "../foundry/actors";
import { onRenderMessage } from "../foundry/chat";
import { hooks } from "../foundry/hooks";
import type { Game } from "../games/game";
import { ifReadable } from "../refused";
import { openActorPanel } from "../ui/actor-panel";
import { onButtons } from "../ui/buttons";
import { focusIsLost } from "../ui/focus";
import { perform } from "../ui/perform";
import { say } from "../words";
import { actionCard } from "./action-card";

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

/** The refusals that say that a command's project or proposal has had its answer. */
const FINAL = new Set(["settled", "no-project"]);

/** Whatever can open or close a command. */
const CHANGES = [
  ...["updateActor", "deleteActor", "deleteToken", "updateWorldTime"],
  ...["Item", "Combat", "Combatant", "Setting"].flatMap((type) =>
    ["create", "update", "delete"].map((verb) => verb + type),
  ),
];

/** A lasting button stays while the rules cannot be asked. Pressing it then says what is wrong. */
function lastingStanding(rules: Game, actor: Actor, json: string): Standing {
  const weighed = ifReadable(() => prospect(rules, actor, JSON.parse(json)));
  if (weighed?.type !== "closed") return "open";
  return FINAL.has(weighed.refusal.code) ? "over" : "waiting";
}

/** Only an actor's last action offers next steps, unless `data-lasting` names a command to last with. */
function standing(rules: Game, row: Row, { dataset }: HTMLElement): Standing {
  const actor = actorAt(row.actor);
  if (!actor) return "over";
  if (dataset.lasting) return actor.isOwner ? lastingStanding(rules, actor, dataset.lasting) : "waiting";
  if (dataset.scriptorium === "advance-world" && Number(dataset.value) <= game.time.worldTime) return "over";
  return actor.isOwner && ifReadable(() => journal.read(actor))?.last?.id === row.record ? "open" : "over";
}

/** Shows exactly the buttons that apply. One that stays is not moved, and so keeps the focus. */
function refreshRow(rules: Game, element: HTMLElement, row: Row): void {
  let previous: HTMLElement | undefined;
  for (const button of row.buttons) {
    const now = standing(rules, row, button);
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

function enliven(rules: Game, message: ChatMessage, card: HTMLElement): void {
  const about = ifReadable(() => actionCard.read(message));
  if (about?.replaced) markReplaced(card);

  const row = card.querySelector<HTMLElement>(".scriptorium-buttons");
  const actor = about && actorAt(about.actor);
  if (!row || !actor) return void row?.remove();
  if (!game.user.isGM) for (const button of row.querySelectorAll("[data-audience=gm]")) button.remove();

  const entry = { ...about, card, buttons: [...row.querySelectorAll("button")] };
  rows.set(row, entry);
  refreshRow(rules, row, entry);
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
  const refresh = () => {
    for (const [element, row] of rows) refreshRow(rules, element, row);
  };
  for (const name of CHANGES) hooks.on(name, refresh);
  void coreLoaded().then(refresh);
}
