/** Drawing again what was drawn before our hooks were there to hear it. */

import { MODULE } from "../base/module";
import { openSheets } from "./sheets";

export async function redrawInterface(): Promise<void> {
  void ui.items?.render();
  void ui.actors?.render();
  const chat = ui.chat as unknown as { updateMessage(message: ChatMessage): unknown } | undefined;
  for (const message of game.messages) if (MODULE in message.flags) chat?.updateMessage(message);

  // A sheet asks for its header's buttons only as it opens.
  for (const window of openSheets()) {
    await window.close({ animate: false });
    window.render(true);
  }
}
