/** Telling the rules that a character has had a book, even one that is gone before their next action. */

import { ifReadable, naming, reporting } from "../../../base/refused";
import { react } from "../../../engine/actions/act";
import { isOwnAction } from "../../../engine/writing/watching";
import type { DolmenwoodIntegration } from "../adapter";
import { book, isBook, studies } from "../flags";

export function noteOwnership(integration: DolmenwoodIntegration, item: Item): Promise<void> {
  const { actor } = item;
  return reporting(async () => {
    if (!actor || actor.pack || !integration.adapter.isCharacter(actor)) return;
    // Once is enough, and a needless action would make the character busy just as the user goes on.
    const noted = (naming(actor, () => studies.read(actor))?.adoption ?? "open") !== "open";
    // Those that it held are not free, should it be gone already.
    const gone = !actor.items.has(item.id ?? "");
    const spells = (gone && ifReadable(() => book.read(item))?.pages.map(({ spell }) => spell.key)) || [];
    if (!noted) await react(integration, actor, { type: "own-book", spells });
  });
}

export function installOwnership(integration: DolmenwoodIntegration): void {
  // The rules know of a book that an action makes, and one that an undo takes away was never had.
  const note = (item: Item, options: object, userId: string) => {
    if (userId === game.user.id && isBook(item) && !isOwnAction(options, item.actor))
      void noteOwnership(integration, item);
  };
  Hooks.on("createItem", note);
  Hooks.on("deleteItem", note);
}
