/** What the server checks before it accepts a write, under Foundry's default permissions. */
import sanitizeHtml from "sanitize-html";
import { DOCUMENT_OWNERSHIP_LEVELS, USER_ROLES } from "../common/constants.ts";
import { existing, locate, syntheticActor } from "../common/store.ts";
import type { Data, Source, Store, Write } from "../protocol.ts";

/** Throws if the write cannot be made, or not by this user. */
export function checkWrite(store: Store, user: Source, write: Write): void {
  if (write.pack) checkGM(user, `modify the Compendium ${write.pack}`);
  const { action, documentName, entries } = write;
  const { ancestors, siblings } = locate(store, write);
  for (const entry of entries) {
    const current = action === "create" ? undefined : existing(siblings, documentName, entry._id);
    if (action === "create" && ancestors.length > 0 && siblings.some(({ _id }) => _id === entry._id)) {
      throw new Error(`The _id [${entry._id}] already exists within the parent collection.`);
    }
    const lineage = [...ancestors, current ?? entry];
    if ((user.role as number) < USER_ROLES.ASSISTANT && !playerMay(store, user, write, lineage)) {
      throw new Error(`User ${user.name} lacks permission to ${action} ${documentName} [${entry._id}]`);
    }
  }
}

export function checkGM(user: Source, deed: string): void {
  if ((user.role as number) < USER_ROLES.ASSISTANT)
    throw new Error(`User ${user.name} lacks permission to ${deed}`);
}

/** All that a player may change in a fight. */
const PLAYER_FIELDS: Record<string, string[]> = {
  Combat: ["_id", "round", "turn"],
  Combatant: ["_id", "defeated", "flags", "initiative", "system"],
};

function playerMay(store: Store, user: Source, write: Write, lineage: Source[]): boolean {
  const { action, documentName, entries, parentUuid } = write;
  const document = lineage.at(-1) as Source;
  if (documentName === "ChatMessage") return document.author === user._id;
  if (documentName === "Setting") return document.user === user._id;
  if (documentName === "User") return action === "update" && document._id === user._id;
  const allowed = PLAYER_FIELDS[documentName];
  if (allowed && entries.flatMap(Object.keys).some((key) => !allowed.includes(key))) return false;
  if (documentName === "Combat") return action === "update";
  if (documentName === "Token" || documentName === "Combatant") {
    return action === "update" && owns(user, syntheticActor(store, document));
  }
  if (action === "create" && !parentUuid) return false;
  // What an actor holds is its owners', and an unlinked token's actor comes after its scene and token.
  return owns(user, lineage[parentUuid?.startsWith("Scene.") ? 2 : 0]);
}

function owns(user: Source, document?: Data): boolean {
  const ownership = (document?.ownership ?? {}) as Record<string, number>;
  return (ownership[user._id] ?? ownership.default) === DOCUMENT_OWNERSHIP_LEVELS.OWNER;
}

const CHAT_MARKUP: sanitizeHtml.IOptions = {
  allowedTags: [
    ...sanitizeHtml.defaults.allowedTags,
    ...[
      "button",
      "del",
      "details",
      "form",
      "ins",
      "iframe",
      "img",
      "input",
      "label",
      "option",
      "select",
      "summary",
    ],
  ],
  allowedAttributes: {
    "*": ["class", "style", "title", "data-*", "aria-*", "draggable", "alt", "src", "href", "type", "value"],
  },
};

/** Foundry's server cleans the markup of chat messages, and nothing in flags. */
export function cleanMessage(message: Data): void {
  for (const field of ["content", "flavor"]) {
    if (typeof message[field] === "string") message[field] = sanitizeHtml(message[field], CHAT_MARKUP);
  }
}
