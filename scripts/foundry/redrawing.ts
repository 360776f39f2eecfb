/** Drawing again what was drawn before our hooks were there to hear it. */

import { MODULE } from "../module";

interface OpenWindow {
  document?: unknown;
  render(force: boolean): unknown;
  close(options: object): Promise<unknown>;
}

export async function redrawInterface(): Promise<void> {
  void ui.items?.render();
  void ui.actors?.render();
  const chat = ui.chat as unknown as { updateMessage(message: ChatMessage): unknown } | undefined;
  for (const message of game.messages) if (MODULE in message.flags) chat?.updateMessage(message);

  // A sheet asks for its header's buttons only as it opens.
  const open = [...Object.values(ui.windows), ...foundry.applications.instances.values()] as OpenWindow[];
  for (const window of open) {
    const { document } = window;
    const isSheet =
      (document instanceof Actor || document instanceof Item) && document.sheet === (window as unknown);
    if (!isSheet) continue;
    await window.close({ animate: false });
    window.render(true);
  }
}
