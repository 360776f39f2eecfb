/** Offering scripts and books in chat: to anyone as loot, or to one character as a gift. They stay where they are until taken. */

import * as v from "valibot";
import { refusal } from "../../base/refused";
import { notify, say } from "../../base/words";
import { COPIES_FLAG } from "../../contracts/adapter";
import type { Integration } from "../../contracts/integration";
import type { Audience } from "../../core";
import { core } from "../../core";
import { postMessage } from "../../foundry/chat";
import { written } from "../../foundry/documents";
import { hasFlag, ownFlag, withUpdates } from "../../foundry/flags";
import { isHidden, nameOf, ownersOf } from "../../foundry/visibility";
import { render } from "../../ui/templates";
import { requireOwner } from "../actions/situation";
import { addressOf } from "../cards/audience";
import { takenMark } from "./marks";

/** `items` are UUIDs, and so is `to`, which only a gift has. */
export const offerFlag = ownFlag("offer", 1, { items: v.array(v.string()), to: v.optional(v.string()) });

/** Whether an item is a script or a book. */
export const holdsSpells = (item: Item) => hasFlag(item, COPIES_FLAG);

/** The scripts and books that an actor has to hand, and that nobody has taken. */
export function belongings({ adapter }: Integration, actor: Actor): Item[] {
  return actor.items.filter((item) => holdsSpells(item) && !adapter.isStored(item) && !takenMark(item.uuid));
}

async function post(title: string, items: Item[], audience: Audience, to?: Actor): Promise<void> {
  const content = await render("offer", {
    title: core.inert(title),
    gift: to !== undefined,
    things: items.map(({ name, uuid }) => ({ name: core.inert(name), uuid })),
  });
  const message = { content, speaker: { alias: game.user.name }, ...addressOf(audience) };
  const flag = offerFlag.update({ items: items.map(({ uuid }) => uuid), to: to?.uuid });
  written(await postMessage(withUpdates(message, flag)), say("Card.Name"));
}

export async function postLoot(integration: Integration, actor: Actor): Promise<void> {
  requireOwner(actor);
  const items = belongings(integration, actor);
  if (items.length === 0) throw refusal("no-loot", { name: actor.name });
  const title = isHidden(actor) ? say("Offer.Loot") : say("Offer.LootOf", { name: nameOf(actor) });
  await post(title, items, { type: "everyone" });
}

export async function postGift(item: Item, giver: Actor, receiver: Actor): Promise<void> {
  const users = [game.user.id, ...ownersOf(giver), ...ownersOf(receiver)];
  const title = say("Offer.Gift", {
    giver: isHidden(giver) ? say("Someone") : giver.name,
    receiver: receiver.name,
  });
  await post(title, [item], { type: "whisper", gms: true, users, blind: false }, receiver);
  notify("info", say("Offer.Sent", { item: item.name, name: receiver.name }));
}
