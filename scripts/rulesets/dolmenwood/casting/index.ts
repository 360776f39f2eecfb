/** Memorising and casting: the top of the panel, its dialogs, and the ties to the sheet and the tracker. */

import type { DolmenwoodIntegration } from "../adapter";
import { installDeclaring } from "./declaring";
import { installEffects } from "./effects";
import { installReactions } from "./reactions";
import { installSheetButtons } from "./sheet-buttons";

export { castingDialog } from "./cast-dialog";
export { castingSection, dailyButtons } from "./section";

export function installCasting(integration: DolmenwoodIntegration): void {
  installReactions(integration);
  installSheetButtons(integration);
  installDeclaring(integration);
  installEffects(integration);
}
