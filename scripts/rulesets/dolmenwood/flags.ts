import { coreFlag, stateFlag } from "../../engine/spells/keyed-flags";
import { type Flagged, hasFlag } from "../../foundry/flags";
import { dolmenwoodCore } from "./core";

/** On a character. */
export const studies = stateFlag("dolmenwood");

/** On a spell book. */
export const book = coreFlag("book", dolmenwoodCore.readBook);

export function isBook(item: Flagged): boolean {
  return hasFlag(item, book.name);
}
