import type { Data } from "../base/module";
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

/** The fields of a message that say who may see it. */
export interface Address {
  whisper: string[];
  blind: boolean;
}

/** Posts a message that already has its {@link Address}, whatever mode is chosen under the chat log now. */
export function postMessage(data: Data, options: Data = {}): Promise<ChatMessage | undefined> {
  const whispered = Array.isArray(data.whisper) && data.whisper.length > 0;
  const mode = whispered ? {} : { [since(14) ? "messageMode" : "rollMode"]: nativeMode("public") };
  return ChatMessage.create(data as ChatMessage.CreateData, { ...options, keepId: true, ...mode });
}

export function onRenderMessage(callback: (message: ChatMessage, html: HTMLElement) => void): () => void {
  return listen(
    since(13) ? "renderChatMessageHTML" : "renderChatMessage",
    (message: ChatMessage, html: HTMLElement | JQuery) => callback(message, element(html)),
  );
}
