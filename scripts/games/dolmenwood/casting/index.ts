/** Memorising and casting: the top of the panel, its dialogs, and the ties to the sheet and the tracker. */

import type { DolmenwoodGame } from "..";
import { installDeclaring } from "./declaring";
import { installEffects } from "./effects";
import { installReactions } from "./reactions";
import { installSheetButtons } from "./sheet-buttons";

export { castingDialog } from "./cast-dialog";
export { castingSection } from "./section";

export function installCasting(rules: DolmenwoodGame): void {
  installReactions(rules);
  installSheetButtons(rules);
  installDeclaring(rules);
  installEffects(rules);
}
