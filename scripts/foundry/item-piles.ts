/** The Item Piles module, which has its own rules for giving and taking: locks, merchants, sharing and reach. */

interface WithItemPiles {
  itempiles?: { API: { isValidItemPile(actor: Actor): boolean } };
}

/** While it is active, it handles every item that is dropped on the canvas. */
export function itemPilesActive(): boolean {
  return game.modules.get("item-piles")?.active ?? false;
}

export function isItemPile(actor: Actor): boolean {
  return (game as WithItemPiles).itempiles?.API.isValidItemPile(actor) ?? false;
}

/** It merges items of one name and type, unless they have this. */
export const NEVER_STACKS = { "flags.item-piles.item.canStack": "no" };
