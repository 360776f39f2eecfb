/** Reading lists of spells. This part, with its parsers, is loaded at the first import. */

export { askMatching, sortList, vocabularyFor } from "./importing";
export { readBytes, readPasted, sizeFault } from "./reading";
