/** Telling the rules that a character has had a book, even one that is gone before their next action. */

import { react } from "../../../actions/act";
import { isActing } from "../../../actions/queue";
import { naming, reporting } from "../../../refused";
import type { DolmenwoodGame } from "..";
import { isBook, studies } from "../flags";

export function noteOwnership(rules: DolmenwoodGame, { actor }: Item): Promise<void> {
  return reporting(async () => {
    if (!actor || actor.pack || !rules.adapter.isCharacter(actor)) return;
    // Once is enough, and a needless action would make the character busy just as the user goes on.
    const noted = (naming(actor, () => studies.read(actor))?.adoption ?? "open") !== "open";
    if (!noted) await react(rules, actor, { type: "own-book" });
  });
}

export function installOwnership(rules: DolmenwoodGame): void {
  const note = (item: Item, _: unknown, userId: string) => {
    if (userId === game.user.id && isBook(item)) void noteOwnership(rules, item);
  };
  Hooks.on("createItem", note);
  // A book that an undo takes away was never had.
  Hooks.on("deleteItem", (item, options, userId) => {
    if (!(item.actor && isActing(item.actor))) note(item, options, userId);
  });
}
