import type { Data } from "../module";
import { listen } from "./hooks";
import { element, since } from "./versions";

export const ROLL_MODES = ["public", "gm", "blind", "self"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

/** The mode chosen under the chat log. Foundry 14's further modes, such as "in character", are public. */
export function currentRollMode(): RollMode {
  const chosen = String(game.settings.get("core", (since(14) ? "messageMode" : "rollMode") as "rollMode"));
  return ROLL_MODES.find((mode) => chosen === nativeMode(mode)) ?? "public";
}

function nativeMode(mode: RollMode): string {
  return since(14) ? mode : `${mode}roll`;
}

/** Fills in who may see a message. */
export function addressed(data: Data, mode: RollMode): Data {
  type Apply = (data: Data, mode: string) => unknown;
  const chat = ChatMessage as unknown as { applyMode: Apply; applyRollMode: Apply };
  const copy = { ...data };
  if (since(14)) chat.applyMode(copy, nativeMode(mode));
  else chat.applyRollMode(copy, nativeMode(mode));
  return copy;
}

/** Posts a message that is already {@link addressed}, whatever mode is chosen under the chat log now. */
export function postMessage(data: Data): Promise<ChatMessage | undefined> {
  const whispered = Array.isArray(data.whisper) && data.whisper.length > 0;
  const mode = whispered ? {} : { [since(14) ? "messageMode" : "rollMode"]: nativeMode("public") };
  return ChatMessage.create(data as ChatMessage.CreateData, { keepId: true, ...mode });
}

export function onRenderMessage(callback: (message: ChatMessage, html: HTMLElement) => void): () => void {
  return listen(
    since(13) ? "renderChatMessageHTML" : "renderChatMessage",
    (message: ChatMessage, html: HTMLElement | JQuery) => callback(message, element(html)),
  );
}
