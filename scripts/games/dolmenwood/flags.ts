import { coreFlag, type Flagged, hasFlag } from "../../flags";

/** On a character. */
export const studies = coreFlag("dolmenwood");

/** On a spell book. */
export const book = coreFlag("book");

export function isBook(item: Flagged): boolean {
  return hasFlag(item, book.name);
}
