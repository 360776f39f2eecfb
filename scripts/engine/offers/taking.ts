/** Taking what is on offer, once. The taker makes a copy and a mark, and the original is cleared away later. */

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
import { edit, isExpected, itemCreation, parentOf, removal } from "../writing/writes";
import { allMarks, type Mark, marking, presentUuid, remarking, takenMark } from "./marks";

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

/** What the GM could put back of a thing that was taken, and on whom. */
export function returnable(
  uuid: string,
  marks = allMarks(),
): { mark: Mark; copy: Item; giver: Actor } | undefined {
  const mark = takenMark(uuid, marks);
  const copy = writtenAt(presentUuid(mark?.arrival ?? "", marks));
  const giver = actorAt(parentOf({ uuid }));
  return mark && copy instanceof Item && giver && !writtenAt(uuid) ? { mark, copy, giver } : undefined;
}

export async function putBack(integration: Integration, uuid: string): Promise<void> {
  const { mark, copy, giver } = returnable(uuid) ?? {};
  if (!mark || !copy || !giver) throw refusal("missing-document");
  const noting = (returned: string) => [edit(mark.actor, remarking({ ...mark, returned }))];
  await move(integration, copy, mark.actor, giver, integration.adapter.stowed ?? {}, noting);
  notify("info", say("HandedOver", { name: giver.name, item: copy.name }));
}
