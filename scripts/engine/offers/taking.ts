/** Taking what is on offer, once. The taker makes a copy and a mark, and one of the giver's owners then removes the original. */

import { refusal, reporting } from "../../base/refused";
import { notify, say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import { coreLoaded } from "../../core";
import { isCaretaker } from "../../foundry/actors";
import { portableData } from "../../foundry/documents";
import type { Flagged } from "../../foundry/flags";
import { hasFlag, withUpdates } from "../../foundry/flags";
import { hooks, whenReady } from "../../foundry/hooks";
import { requireOwner } from "../actions/situation";

import { writePlan } from "../writing/transaction";
import { writtenAt } from "../writing/values";
import { edit, itemCreation, removal } from "../writing/writes";
import { allMarks, marking, takenMark } from "./marks";
import { seizing } from "./rivals";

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
    const gone = refusal("already-taken");
    if (!(item instanceof Item) || !game.messages.has(offer.id ?? "")) throw gone;
    const terms = seizing(uuid, taker, gone);
    if (item.actor?.uuid === taker.uuid) throw refusal("own-offer", { name: taker.name });
    if (integration.adapter.isStored(item)) throw refusal("in-storage", { name: item.name });
    name = item.name;
    const arrival = itemCreation(
      taker,
      terms.action,
      withUpdates(portableData(item), integration.adapter.stowed ?? {}),
    );
    const mark = marking(taker, { item: uuid, arrival: arrival.uuid, offer: offer.id ?? "" });
    return { ...terms, writes: [arrival, edit(taker, mark)] };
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

/** Removes each original that has been taken, where that falls to this user. */
async function removeTaken(integration: Integration): Promise<void> {
  for (const { item: uuid, arrival } of allMarks()) {
    const holder = (writtenAt(uuid) as Item | undefined)?.actor;
    if (!arrival || !holder || !isCaretaker(holder) || !(await coreLoaded())) continue;
    await writePlan(integration, holder, () => {
      const item = writtenAt(uuid) as Item | undefined;
      return item && { action: foundry.utils.randomID(), writes: [{ ...removal(item), movedTo: arrival }] };
    });
  }
}

export function installTaking(integration: Integration): void {
  const sweep = () => reporting(() => removeTaken(integration));
  whenReady(sweep);
  hooks.on("userConnected", sweep);
  hooks.on("updateActor", (_: Actor, changes: Flagged) => void (hasFlag(changes, "taken") && sweep()));
}
