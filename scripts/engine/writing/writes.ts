/** Making the writes of a plan, and comparing them with the documents that they are for. */

import type { Data } from "../../base/module";
import type { Creation, Edit, Removal, Write } from "../../contracts/writes";
import { core } from "../../core";
import { flagPath } from "../../foundry/flags";
import { digest, digests, flattened, isOurFlag, isSame, type Values, valuesOf, type Written } from "./values";

/** Every action's update of its actor sets this to the action's id, which proves that the update has landed. */
export const APPLIED = flagPath("applied");

export function itemCreation(actor: Actor, id: string, data: Data): Creation {
  return { type: "create", uuid: `${actor.uuid}.Item.${id}`, data };
}

/** The UUID that an action's card has, or will have. */
export function cardOf(action: string): string {
  return `ChatMessage.${core.derivedId(action, "card")}`;
}

export function isCard({ uuid }: Write): boolean {
  return uuid.startsWith("ChatMessage.");
}

export function isItem({ uuid }: Write): boolean {
  return uuid.split(".").at(-2) === "Item";
}

export function idOf({ uuid }: Write): string {
  return uuid.slice(uuid.lastIndexOf(".") + 1);
}

/** The UUID of the actor whose item it is. */
export function parentOf({ uuid }: Pick<Write, "uuid">): string {
  return uuid.split(".").slice(0, -2).join(".");
}

/** Leaves out the changes that are already in place. */
export function edit(document: Written, wanted: Data): Edit {
  const values = valuesOf(document) ?? {};
  const changes = Object.entries(flattened(wanted)).filter(([path, value]) => !isSame(values[path], value));
  const before = digests(
    values,
    changes.map(([path]) => path),
  );
  return { type: "edit", uuid: document.uuid, changes: Object.fromEntries(changes), before };
}

/** The paths that a user edits. Other packages change their own flags unasked. */
function editablePaths(values: Values): string[] {
  return Object.keys(values).filter((path) => isOurFlag(path) || !path.startsWith("flags."));
}

export function removalOf(uuid: string, values: Values): Removal {
  return { type: "remove", uuid, before: digests(values, editablePaths(values)) };
}

export function removal(item: Item): Removal {
  return removalOf(item.uuid, valuesOf(item) ?? {});
}

export function valuesSetBy(write: Write | undefined): Values {
  if (write?.type === "create") return flattened(write.data);
  return write?.type === "edit" ? write.changes : {};
}

/** The paths at which a document is no longer as a write expects it to be. */
export function editedPaths(write: Edit | Removal, values: Values): string[] {
  const paths = Object.keys(write.before);
  const strays = (write.type === "edit" && write.strays) || {};
  return [...new Set(write.type === "edit" ? paths : [...paths, ...editablePaths(values)])].filter((path) => {
    const found = digest(values[path]);
    return found !== (write.before[path] ?? null) && found !== strays[path];
  });
}

/** Whether a document, which is null if it does not exist, is as a write expects to find it. */
export function isExpected(write: Write, values: Values | null): boolean {
  return write.type === "create" ? !values : values !== null && editedPaths(write, values).length === 0;
}

/** Whether it is as the write would leave it. */
export function isInPlace(write: Write, values: Values | null): boolean {
  if (write.type === "remove") return !values;
  if (write.type === "create" || !values) return values !== null;
  return Object.entries(write.changes).every(([path, value]) => isSame(values[path], value));
}
