/** The cards of loot and of gifts. What has become of each thing is read from the actors, and never stored in the card. */

import { ifReadable, refusal } from "../../base/refused";
import type { KeyPart } from "../../base/words";
import { say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import { coreLoaded, coreReady } from "../../core";
import { allMarks, type Mark, presentUuid, takenMark } from "../../engine/offers/marks";
import { offerFlag } from "../../engine/offers/posting";
import { decline, putBack, returnable, take } from "../../engine/offers/taking";
import { writtenAt } from "../../engine/writing/values";
import { actorAt } from "../../foundry/actors";
import { onRenderMessage } from "../../foundry/chat";
import { hasFlag } from "../../foundry/flags";
import { hooks } from "../../foundry/hooks";
import { isHidden, nameOf } from "../../foundry/visibility";
import type { Handlers } from "../../ui/buttons";
import { onButtons } from "../../ui/buttons";
import { thingName } from "../reading/things";
import { actingCharacter } from "./acting-character";

type Action = KeyPart<"Offer.Button.">;

/** What a row says, and which buttons it has for this user. */
function standing(
  message: ChatMessage,
  uuid: string,
  to: string | undefined,
  marks: Mark[],
): [string, Action[]] {
  const taken = takenMark(uuid, marks);
  if (taken) {
    const canGoBack = game.user.isGM && returnable(uuid, marks);
    return [
      to
        ? say("Offer.Accepted")
        : say("Offer.Taken", { name: isHidden(taken.actor) ? nameOf(taken.actor) : taken.actor.name }),
      canGoBack ? ["put-back"] : [],
    ];
  }
  if (marks.some(({ item, offer }) => item === uuid && offer === message.id))
    return [say("Offer.Declined"), []];
  if (!writtenAt(uuid)) return [say("Offer.Gone"), []];
  if (!to) return ["", ["take"]];
  if (actorAt(to)?.isOwner) return ["", ["accept", "decline"]];
  return [say("Offer.Waiting"), message.isAuthor ? ["withdraw"] : []];
}

/** A thing goes by its present name, which the GM may have hidden since it was offered. */
function drawName(integration: Integration, message: ChatMessage, row: HTMLElement, uuid: string): void {
  const item = writtenAt(uuid);
  const title = row.querySelector("b");
  if (!(item instanceof Item) || !title || title.dataset.name === item.name) return;
  title.dataset.name = item.name;
  title.innerHTML = thingName(integration, item, message.uuid).name;
}

function draw(integration: Integration, message: ChatMessage, card: HTMLElement, marks = allMarks()): void {
  const { items = [], to } = ifReadable(() => offerFlag.read(message)) ?? {};
  for (const [at, row] of card.querySelectorAll<HTMLElement>(".scriptorium-thing").entries()) {
    const uuid = presentUuid(items[at] ?? "", marks);
    drawName(integration, message, row, takenMark(uuid, marks)?.arrival ?? uuid);
    const [status, actions] = standing(message, uuid, to, marks);
    const name = row.querySelector("b")?.textContent ?? "";
    const shown = [uuid, name, status, actions].join();
    if (row.dataset.shown === shown) continue;
    row.dataset.shown = shown;
    row.querySelector(".scriptorium-detail")?.replaceChildren(status);
    for (const old of row.querySelectorAll("button")) old.remove();
    for (const action of actions) {
      const label = say(`Offer.Button.${action}`);
      const ariaLabel = say("About", { name: label, message: name });
      const button = Object.assign(document.createElement("button"), {
        type: "button",
        textContent: label,
        ariaLabel,
      });
      Object.assign(button.dataset, { scriptorium: action, value: uuid });
      row.append(button);
    }
  }
}

export function installOfferCards(integration: Integration): void {
  const cards = new Map<HTMLElement, ChatMessage>();
  const receiver = (message: ChatMessage) => {
    const actor = actorAt(offerFlag.read(message)?.to ?? "");
    if (!actor) throw refusal("missing-document");
    return actor;
  };

  onRenderMessage((message, html) => {
    const card = html.querySelector<HTMLElement>(".scriptorium-card");
    if (!card || !hasFlag(message, offerFlag.name)) return;
    cards.set(card, message);
    void coreLoaded().then(() => draw(integration, message, card));
    onButtons(
      card,
      {
        take: (uuid) => take(integration, message, uuid, actingCharacter(integration)),
        accept: (uuid) => take(integration, message, uuid, receiver(message)),
        decline: (uuid) => decline(integration, message, uuid, receiver(message)),
        withdraw: () => message.delete(),
        "put-back": (uuid) => putBack(integration, uuid),
      } satisfies Record<Action, Handlers[string]>,
      coreReady,
    );
  });
  const redraw = () => {
    const marks = cards.size > 0 ? allMarks() : [];
    for (const [card, message] of cards) {
      if (game.messages.has(message.id ?? "")) draw(integration, message, card, marks);
      else cards.delete(card);
    }
  };
  for (const name of ["updateActor", "deleteActor", "createItem", "deleteItem", "deleteToken"])
    hooks.on(name, redraw);
  hooks.on("updateItem", (_: Item, changes: object) => void ("name" in changes && redraw()));
}
