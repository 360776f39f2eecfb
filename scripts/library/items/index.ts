/** Between the library's inert entries and a world's items and files. */

export { addDropped, addItems, keepBoth, updateFromItem } from "./adding";
export { FALLBACK_IMAGE, safeImage } from "./cleaning";
export { exportLibrary, importFile } from "./files";
export { handOut, handOutEntry, whyNotHandOut, withheld } from "./handing-out";
export { listEntries } from "./listing";
export { askReach } from "./reach";
export { knownBy, previewHtml, readEntry, type Summary, summary, withFreshFacts } from "./reading";
