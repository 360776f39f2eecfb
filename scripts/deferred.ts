/**
 * All that a player's browser does not load at start-up. Reach it only through `onDemand`. It is one
 * entry, since each further one would cut the code that they share into more, and less compressible, files.
 */

export { runChecks } from "./checkup/running";
export { openDesk } from "./desk/window";
export { spellText } from "./games/dolmenwood/spell-text";
export * as library from "./library/loaded";
export { openLogWindow } from "./log/window";
export { askSetup } from "./setup/dialog";
export { withoutSecrets } from "./ui/clean-html";
