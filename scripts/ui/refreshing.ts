import { hooks } from "../foundry/hooks";
import { closePanelsOf } from "./mounting";
import { refreshPanels } from "./panel";

const SHOWN_IN_PANELS = ["Actor", "Item", "ChatMessage", "Combat", "Combatant"];

/** Panels hold no state, so any change to what they read is met by drawing them again. */
export function installRefreshing(): void {
  const changes = SHOWN_IN_PANELS.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);
  for (const name of [...changes, "updateWorldTime"]) hooks.on(name, refreshPanels);
  for (const name of ["Actor", "Item", "Token", "Scene"]) hooks.on(`delete${name}`, closePanelsOf);
}
