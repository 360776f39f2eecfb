/** Books and arcane spells that are dropped on an actor's sheet, and spells that the sheet makes itself. */

import { view } from "../../../actions/situation";
import type { SheetDrop } from "../../../adapters/adapter";
import { handOver, installHandingOver, isLeftToSheet } from "../../../handing-over";
import { asRefusal, reporting } from "../../../refused";
import { performAsked } from "../../../ui/perform";
import { notify, say } from "../../../words";
import type { DolmenwoodGame } from "..";
import { proposalDialog } from "../dialogs";
import { isBook } from "../flags";
import { learnDropped } from "../learn";
import { enforcement } from "../settings";

/** Whether the sheet is about to make this item from nothing: it has a parent, and no id yet. */
const isBlank = (item: Item) => item.actor !== null && !item.id;

/** There is nothing to learn in a blank spell, so it has to be invented. */
function offerLearning(rules: DolmenwoodGame, actor: Actor, spell: Item): Promise<unknown> {
  return isBlank(spell)
    ? performAsked(rules, actor, proposalDialog(rules, actor))
    : learnDropped(rules, actor, spell);
}

/** Whether the sheet is kept from adding the spell. A player's character who keeps books has to learn it. */
function holdsBack(rules: DolmenwoodGame, actor: Actor, spell: Item): boolean {
  const mode = enforcement.get();
  if (mode === "off" || game.user.isGM || !rules.adapter.isCharacter(actor)) return false;
  try {
    if (!view(rules, actor).keepsBooks) return false;
    if (mode === "enforce") void reporting(() => offerLearning(rules, actor, spell));
    else notify("warn", say("Dolmenwood.Book.NotLearned", { name: actor.name, spell: spell.name }));
  } catch (error) {
    notify("warn", asRefusal(error).message);
  }
  return mode === "enforce";
}

function takes(rules: DolmenwoodGame, { actor, item, placing }: SheetDrop): boolean {
  // Rearranging an inventory is the sheet's business.
  if ((item.actor?.uuid === actor.uuid && !isBlank(item)) || !actor.isOwner) return false;
  if (rules.adapter.isSpell(item)) return holdsBack(rules, actor, item);
  if (!isBook(item) || isLeftToSheet(item)) return false;
  void reporting(() => handOver(rules, item, actor, placing));
  return true;
}

export function installDropping(rules: DolmenwoodGame): void {
  installHandingOver(rules, isBook);
  rules.adapter.onSheetDrop((drop) => takes(rules, drop));
}
