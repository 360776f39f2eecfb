/** Taking what is on offer, once. The taker makes a copy and a mark, and the original is cleared away later. */

import { inTurn } from "../../base/queue";
import { refusal } from "../../base/refused";
import { notify, say } from "../../base/words";
import type { Integration } from "../../contracts/integration";

import { actorAt } from "../../foundry/actors";
import { portableData } from "../../foundry/documents";

import { withUpdates } from "../../foundry/flags";
import { requireOwner } from "../actions/situation";
import { move } from "../handing-over";
import { writePlan } from "../writing/transaction";
import { valuesOf, writtenAt } from "../writing/values";
import { edit, isExpected, itemCreation, removal } from "../writing/writes";
import { marking, takenMark } from "./marks";
import { offerFlag } from "./posting";

export async function take(
  integration: Integration,
  offer: ChatMessage,
  uuid: string,
  taker: Actor,
): Promise<void> {
  requireOwner(taker);

  let name = "";
  await writePlan(integration, taker, () => {
    const item = writtenAt(uuid);
    const isOffered = () => game.messages.has(offer.id ?? "");
    if (!(item instanceof Item) || !isOffered() || takenMark(uuid)) throw refusal("already-taken");
    const [action, original] = [foundry.utils.randomID(), removal(item)];
    if (item.actor?.uuid === taker.uuid) throw refusal("own-offer", { name: taker.name });
    if (integration.adapter.isStored(item)) throw refusal("in-storage", { name: item.name });
    name = item.name;
    const arrival = itemCreation(
      taker,
      action,
      withUpdates(portableData(item), integration.adapter.stowed ?? {}),
    );
    const mark = marking(taker, {
      item: uuid,
      arrival: arrival.uuid,
      offer: offer.id ?? "",
      copied: original.before,
    });
    const holds = () => isOffered() && isExpected(original, valuesOf(writtenAt(uuid)));
    return { action, wants: [uuid], writes: [arrival, edit(taker, mark)], holds };
  });
  notify("info", say("HandedOver", { name: taker.name, item: name }));
}

export function decline(
  integration: Integration,
  offer: ChatMessage,
  item: string,
  actor: Actor,
): Promise<void> {
  return writePlan(integration, actor, () => {
    if (takenMark(item)) throw refusal("already-taken");
    return {
      action: foundry.utils.randomID(),
      writes: [edit(actor, marking(actor, { item, offer: offer.id ?? "" }))],
    };
  });
}

/** The thing has a new id when it is back, under which the card offers it again. */
export function putBack(integration: Integration, message: ChatMessage, uuid: string): Promise<void> {
  return inTurn(message, async () => {
    const mark = takenMark(uuid);
    const [copy, giver] = [writtenAt(mark?.arrival ?? ""), actorAt(uuid.replace(/\.Item\.\w+$/, ""))];
    if (!mark || !(copy instanceof Item) || !giver) throw refusal("missing-document");
    await move(integration, copy, [mark.actor, giver], integration.adapter.stowed ?? {}, (back) => {
      const offer = offerFlag.read(message);
      const items = offer?.items.map((item) => (item === uuid ? back : item)) ?? [];
      return [edit(mark.actor, { [mark.path]: null }), edit(message, offerFlag.update({ ...offer, items }))];
    });
    notify("info", say("HandedOver", { name: giver.name, item: copy.name }));
  });
}
