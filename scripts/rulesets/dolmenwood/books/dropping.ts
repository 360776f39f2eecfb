/** Books and arcane spells that are dropped on an actor's sheet, and spells that the sheet makes itself. */

import { asRefusal, reporting } from "../../../base/refused";
import { notify, say } from "../../../base/words";
import type { SheetDrop } from "../../../contracts/adapter";
import { view } from "../../../engine/actions/situation";
import { handOver, installHandingOver, isLeftToSheet } from "../../../engine/handing-over";
import { askAndGive } from "../../../features/panel/commands";
import type { DolmenwoodIntegration } from "../adapter";
import { proposalDialog } from "../dialogs";
import { isBook } from "../flags";
import { learnDropped } from "../learn";
import { enforcement } from "../settings";

/** Whether the sheet is about to make this item from nothing: it has a parent, and no id yet. */
const isBlank = (item: Item) => item.actor !== null && !item.id;

/** There is nothing to learn in a blank spell, so it has to be invented. */
function offerLearning(integration: DolmenwoodIntegration, actor: Actor, spell: Item): Promise<unknown> {
  return isBlank(spell)
    ? askAndGive(integration, actor, proposalDialog(integration, actor))
    : learnDropped(integration, actor, spell);
}

/** Whether the sheet is kept from adding the spell. A player's character who keeps books has to learn it. */
function holdsBack(integration: DolmenwoodIntegration, actor: Actor, spell: Item): boolean {
  const mode = enforcement.get();
  if (mode === "off" || game.user.isGM || !integration.adapter.isCharacter(actor)) return false;
  try {
    if (!view(integration, actor).keepsBooks) return false;
    if (mode === "enforce") void reporting(() => offerLearning(integration, actor, spell));
    else notify("warn", say("Dolmenwood.Book.NotLearned", { name: actor.name, spell: spell.name }));
  } catch (error) {
    notify("warn", asRefusal(error).message);
  }
  return mode === "enforce";
}

function takes(integration: DolmenwoodIntegration, { actor, item, placing }: SheetDrop): boolean {
  // Rearranging an inventory is the sheet's business.
  if ((item.actor?.uuid === actor.uuid && !isBlank(item)) || !actor.isOwner) return false;
  if (integration.adapter.isSpell(item)) return holdsBack(integration, actor, item);
  if (!isBook(item) || isLeftToSheet(item)) return false;
  void reporting(() => handOver(integration, item, actor, placing));
  return true;
}

export function installDropping(integration: DolmenwoodIntegration): void {
  installHandingOver(integration, isBook);
  integration.adapter.onSheetDrop((drop) => takes(integration, drop));
}
