import $ from "jquery";
import { h, icon, parseHTML } from "../apps/dom";
import { t } from "../apps/localize";
import { TextEditor } from "../apps/text-editor";
import { game } from "../core/game";
import { Hooks } from "../core/hooks";
import type { ChatMessage } from "../documents";

/** Rolls are drawn only for a message with no markup of its own, or in place of content that is private. */
async function body(message: ChatMessage): Promise<string> {
  const isPrivate = !message.isContentVisible;
  const hasMarkup = parseHTML(message.content).childElementCount > 0;
  if (isPrivate || (message.rolls.length > 0 && !hasMarkup)) {
    return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
  }
  return TextEditor.enrichHTML(message.content, {
    rollData: game.actors.get(message.speaker.actor)?.getRollData(),
  });
}

export async function renderMessage(message: ChatMessage): Promise<HTMLElement> {
  const { author, blind, isContentVisible, whisper } = message;
  const alias = (isContentVisible && message.speaker.alias) || author?.name;
  const flavor = isContentVisible
    ? parseHTML(await TextEditor.enrichHTML(message.flavor))
    : t("TABLE.PrivateRoll");
  const names = whisper.map((id) => game.users.get(id)?.name).join(", ");
  const remove = {
    type: "button",
    class: "message-delete",
    "aria-label": t("TABLE.Delete"),
    click: () => message.delete(),
  };
  const element = h(
    "li",
    {
      class: `chat-message message flexcol${whisper.length > 0 ? " whisper" : ""}${blind ? " blind" : ""}`,
      "data-message-id": message.id,
    },
    h(
      "div",
      { class: "message-header" },
      h("span", { class: "message-sender" }, alias),
      h(
        "time",
        { class: "message-metadata" },
        new Date(message.timestamp).toLocaleTimeString("en", { timeStyle: "short" }),
      ),
      game.user.isGM && h("button", remove, icon("fa-solid fa-trash")),
      names && h("span", { class: "whisper-to" }, t("TABLE.WhisperTo", { names })),
      h("span", { class: "flavor-text" }, flavor),
    ),
    h("div", { class: "message-content" }, parseHTML(await body(message))),
  );
  const context = { message: message.toObject(), user: game.user, author, alias };
  if (game.release.generation >= 13) Hooks.callAll("renderChatMessageHTML", message, element, context);
  else Hooks.callAll("renderChatMessage", message, $(element), context);
  return element;
}
