/**
 * The library of one world: each holding is inert text, in a flag of a journal entry, in a compendium that
 * players cannot open. Only the GM reads or writes it.
 */

export { allHeld, type Held, held, onLibraryChange, openLibrary, problems } from "./holdings";
export { amend, amendOne, type EntryAmendment, type EntryRefusal } from "./writing";
