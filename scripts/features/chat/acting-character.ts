/** For whom a button is clicked, on a card that names nobody. */

import { refusal } from "../../base/refused";
import type { Integration } from "../../contracts/integration";
import { ownActors } from "../../foundry/actors";
import { openSheets } from "../../foundry/sheets";

/** The selected token, else the one character whose sheet is open, else the user's own. */
export function actingCharacter({ adapter }: Integration): Actor {
  const mine = (actors: Actor[]) => actors.filter((actor) => actor.isOwner && adapter.isCharacter(actor));
  const open = mine(openSheets().flatMap(({ document }) => (document instanceof Actor ? document : [])));
  const selected = canvas?.tokens?.controlled.length;
  const [actor, another] = !selected && open.length === 1 ? open : mine(ownActors());
  if (!actor || another) throw refusal("choose-character");
  return actor;
}
