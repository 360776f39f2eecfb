import { h } from "../apps/dom";
import { t } from "../apps/localize";
import { game } from "../core/game";
import { Hooks } from "../core/hooks";
import { modeNames, modeOption } from "../dice/visibility";
import type { ChatMessage } from "../documents";
import { renderMessage } from "./chat-message";
import { Panel } from "./panel";

export class ChatLog extends Panel {
  static override DEFAULT_OPTIONS = { id: "chat", window: { frame: false } };

  readonly #log = h("ol", {
    id: "chat-log",
    class: "chat-log",
    tabindex: 0,
    "aria-label": t("TABLE.Chat"),
    "aria-live": "polite",
  });
  #drawing = Promise.resolve();

  override async _renderHTML(): Promise<HTMLElement[]> {
    const current = game.settings.get("core", modeOption());
    const modes = modeNames().map((mode) =>
      h(
        "option",
        { value: mode, selected: mode === current },
        t(`TABLE.RollModes.${mode.replace("roll", "")}`),
      ),
    );
    const change = () => game.settings.set("core", modeOption(), select.value);
    const select: HTMLSelectElement = h("select", { name: modeOption(), change }, ...modes);
    return [
      h("h2", {}, t("TABLE.Chat")),
      this.#log,
      h("label", { id: "chat-controls" }, t("TABLE.RollMode"), select),
    ];
  }

  override async _onFirstRender(): Promise<void> {
    for (const action of ["create", "update", "delete"]) {
      Hooks.on(`${action}ChatMessage`, (message: ChatMessage) => this.updateMessage(message));
    }
    await Promise.all(game.messages.map((message) => this.updateMessage(message)));
  }

  /** Adds, redraws or removes a message. One is drawn at a time, so that they keep their order. */
  updateMessage(message: ChatMessage): Promise<void> {
    this.#drawing = this.#drawing.then(() => this.#draw(message)).catch(reportError);
    return this.#drawing;
  }

  scrollBottom(): void {
    this.#log.scrollTop = this.#log.scrollHeight;
  }

  async #draw(message: ChatMessage): Promise<void> {
    const shown = this.#log.querySelector(`:scope > [data-message-id="${message.id}"]`);
    if (!game.messages.has(message.id) || !message.visible) return shown?.remove();
    const element = await renderMessage(message);
    if (shown) return shown.replaceWith(element);
    this.#log.append(element);
    this.scrollBottom();
  }
}
