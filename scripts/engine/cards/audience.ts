/** Between the rules' audiences and the fields of a chat message. */

import type { Audience } from "../../core";
import type { Address, RollMode } from "../../foundry/chat";

export function addressOf(audience: Audience): Address {
  if (audience.type === "everyone") return { whisper: [], blind: false };
  const { gms, users, blind } = audience;
  return {
    whisper: game.users.filter((user) => (gms && user.isGM) || users.includes(user.id)).map(({ id }) => id),
    blind,
  };
}

/** Those who can read a message that has no roll. */
export function audienceOf({ whisper, author }: ChatMessage): Audience {
  if (whisper.length === 0) return { type: "everyone" };
  return {
    type: "whisper",
    gms: true,
    users: [...whisper, author?.id].filter((id) => typeof id === "string"),
    blind: false,
  };
}

/** The mode that comes nearest to an audience. */
export function rollModeOf(audience: Audience): RollMode {
  if (audience.type === "everyone") return "public";
  return audience.blind ? "blind" : audience.gms ? "gm" : "self";
}
