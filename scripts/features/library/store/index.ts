/**
 * The library of one world: each holding is inert text, in a flag of a journal entry, in a compendium that
 * Foundry's interface hides from players. A console shows it, so it holds no token. Only the GM writes it.
 */

export { allHeld, detailsOf, type Held, held, onLibraryChange, openLibrary, problems } from "./holdings";
export { amend, amendOne, type EntryAmendment, type EntryRefusal, saving } from "./writing";
