/** The chat message that carries an action's card. */

import * as v from "valibot";
import { ifReadable } from "../../base/refused";
import type { Write } from "../../contracts/writes";
import type { RecordOf } from "../../core";
import { diceEffect } from "../../foundry/dice-so-nice";
import { ownFlag, withUpdates } from "../../foundry/flags";
import type { Reversals } from "../actions/reversals";
import { writtenAt } from "../writing/values";
import { cardOf, edit } from "../writing/writes";
import { addressOf } from "./audience";

/** `actor` is a UUID and `record` an id. `replaced` marks a result that no longer stands. */
export const actionCard = ownFlag("card", 1, {
  actor: v.string(),
  record: v.string(),
  replaced: v.boolean(),
});

export function cardWrite(actor: Actor, record: RecordOf, html: string, rolls: Roll[]): Write {
  // Foundry shows everyone how many rolls a private message has, and a second roll follows only from a success.
  const attached = record.audience.type === "everyone" ? rolls : rolls.slice(0, 1);
  const message = {
    content: html,
    author: game.user.id,
    speaker: ChatMessage.getSpeaker({ actor }),
    rolls: attached.map((roll) => JSON.stringify(roll)),
    ...addressOf(record.audience),
  };
  const flag = actionCard.update({ actor: actor.uuid, record: record.id, replaced: false });
  const data = withUpdates(message, flag, rolls.length > 0 ? diceEffect() : {});
  return { type: "create", uuid: cardOf(record.id), data };
}

/** A copy of an actor inherits the last action, and must leave the original's card alone. */
export function markWrites(actor: Actor, reversed: Reversals): Write[] {
  return [...reversed].flatMap(([record, replaced]) => {
    const card = writtenAt(cardOf(record));
    if (!card?.isOwner || ifReadable(() => actionCard.read(card))?.actor !== actor.uuid) return [];
    return edit(card, actionCard.update({ actor: actor.uuid, record, replaced }));
  });
}
