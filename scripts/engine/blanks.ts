/** Making a blank item into a script or a book. Of a stack, one is taken and the others stay blank. */

import type { Data } from "../base/module";
import { inTurn } from "../base/queue";
import { refusal } from "../base/refused";
import type { Integration } from "../contracts/integration";
import type { Write } from "../contracts/writes";
import { createItem, portableData, update, written } from "../foundry/documents";
import { withUpdates } from "../foundry/flags";
import { holdsSpells } from "./offers/posting";
import { writePlan } from "./writing/transaction";
import { writtenAt } from "./writing/values";
import { edit, itemCreation } from "./writing/writes";

/** The update for the one that is filled and, if it is one of a stack, that for the rest. */
export interface Filling {
  one: Data;
  rest?: Data | undefined;
}

/** If the one is parted from a stack, it gets `id`. */
export function fillingWrites(actor: Actor, blank: Item, id: string, { one, rest }: Filling): Write[] {
  if (!rest) return [edit(blank, one)];
  const fewer = edit(blank, rest);
  return [
    itemCreation(actor, id, withUpdates(portableData(blank), one)),
    { ...fewer, amounts: Object.keys(fewer.changes) },
  ];
}

/** Gives the item that has been filled. `filling` is asked when its turn comes. */
export async function fillBlank(
  integration: Integration,
  blank: Item,
  filling: () => Filling,
): Promise<Item> {
  const whileBlank = () => {
    if (holdsSpells(blank)) throw refusal("no-longer-blank", { name: blank.name });
    return filling();
  };
  const { actor } = blank;
  if (!actor) return inTurn(blank, () => fillInSidebar(blank, whileBlank()));

  const action = foundry.utils.randomID();
  await writePlan(integration, actor, () => {
    if (!writtenAt(blank.uuid)) throw refusal("missing-document");
    return { action, writes: fillingWrites(actor, blank, action, whileBlank()) };
  });
  return actor.items.get(action) ?? blank;
}

/** No actor can hold a claim for it, so it takes one write. A stack there stays whole, as it does when it is dragged. */
async function fillInSidebar(blank: Item, { one, rest }: Filling): Promise<Item> {
  if (rest) return createItem(withUpdates(portableData(blank), one), null);
  written(await update(blank, one), blank.name);
  return blank;
}
