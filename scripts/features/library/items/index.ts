/** Between the library's inert entries and a world's items and files. */

export { addDropped, addItems, addRival, updateFromItem } from "./adding";
export { safeImage } from "./cleaning";
export { editEntry, installDrafts, newSpell } from "./drafts";
export { exportLibrary } from "./exporting";
export { entryDragData, handOut, handOutEntry, whyNotHandOut, withheld } from "./handing-out";
export { askPasted, importAsking, importFile } from "./importing";
export { listEntries } from "./listing";
export { askReach, usualReach } from "./reach";
export {
  knownBy,
  nameIn,
  previewHtml,
  readEntry,
  type Summary,
  seesWholeParty,
  summary,
  withFreshFacts,
} from "./reading";
