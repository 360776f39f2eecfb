/**
 * What has become of the things that were on offer. A player can write neither to the giver nor to the card, so the
 * taker's own actor keeps the record.
 */

import * as v from "valibot";
import type { Data } from "../../base/module";
import { ifReadable } from "../../base/refused";
import { expected } from "../../contracts/writes";
import { core } from "../../core";
import { allActors } from "../../foundry/actors";
import { flagPath, rawFlag, versionedText } from "../../foundry/flags";
import { writtenAt } from "../writing/values";

/** An object on the taker, with a text for each thing. */
const FLAG = "taken";

const format = versionedText(flagPath(FLAG), 1, {
  /** The UUID of the original. */
  item: v.string(),
  /** The UUID of the taker's copy. A gift that was declined has none. */
  arrival: v.optional(v.string()),
  /** The UUID that the thing has on the giver again, if the GM has put it back. */
  returned: v.optional(v.string()),
  /** The id of the message that offered it. */
  offer: v.string(),
  /** The digests of the original's values, as the copy has had them. */
  copied: v.optional(expected),
});

export type Mark = ReturnType<typeof format.parse> & { actor: Actor; path: string };

function marksOf(actor: Actor): Mark[] {
  return Object.entries((rawFlag(actor, FLAG) ?? {}) as Data).flatMap(
    ([key, text]) =>
      ifReadable(() => ({ ...format.parse(String(text)), actor, path: flagPath(`${FLAG}.${key}`) })) ?? [],
  );
}

export const allMarks = () => allActors().flatMap(marksOf);

/** The mark of whoever has taken an item. Its original may still be there, until one of its owners is online. */
export function takenMark(uuid: string, marks = allMarks()): Mark | undefined {
  return marks.find(({ item, arrival }) => item === uuid && arrival);
}

/** A thing's present UUID, which is a new one if it has been taken and put back. */
export function presentUuid(uuid: string, marks = allMarks()): string {
  const { arrival, returned } = takenMark(uuid, marks) ?? {};
  return arrival && returned && !writtenAt(presentUuid(arrival, marks)) ? presentUuid(returned, marks) : uuid;
}

/** The update that changes a mark. */
export function remarking({ actor: _, path, ...mark }: Mark): Data {
  return { [path]: format.print(mark) };
}

/** The update that adds a mark, and drops those that no longer guard an original or answer a card. */
export function marking(actor: Actor, mark: ReturnType<typeof format.parse>): Data {
  const spent = marksOf(actor).filter(
    ({ item, arrival, offer }) => !(arrival && writtenAt(item)) && !game.messages.has(offer),
  );
  return {
    ...Object.fromEntries(spent.map(({ path }) => [path, null])),
    [flagPath(`${FLAG}.${core.derivedId(mark.offer, mark.item)}`)]: format.print(mark),
  };
}
