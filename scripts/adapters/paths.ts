/** Data paths: as people type them, and what they lead to. */

import type { Data } from "../base/module";
import { field } from "./fields";

const PATH = /^(?:system|flags)(?:\.[\p{L}\p{N}_$-]+)+$/u;
const UNSAFE_KEY = /\.(?:__proto__|constructor|prototype)(?:\.|$)/;

/** Rolls name `system.level` as `@level`, and macros as `actor.system.level`. */
export function tidyPath(typed: string): string {
  const path = typed
    .replace(/\s/g, "")
    .replace(/\[["']?([^\]"']+)["']?\]/g, ".$1")
    .replace(/^@?(?:(?:actor|item)\.)?/i, "")
    .replace(/^(?:system|flags)(?=\.|$)/i, (root) => root.toLowerCase());
  return path === "" || /^(?:system|flags)(?:\.|$)/.test(path) ? path : `system.${path}`;
}

export function isPath(path: string): boolean {
  return PATH.test(path) && !UNSAFE_KEY.test(path);
}

/**
 * What is stored at a path, if writing there would last. It would not where the system works the value out,
 * and an update to one element of a list replaces the list.
 */
export function storedAt(document: Actor | Item, path: string): unknown {
  let stored: unknown = document._source ?? document;
  for (const key of path.split("."))
    stored = Array.isArray(stored) ? undefined : (stored as Data | null)?.[key];
  const { overrides = {} } = document as { overrides?: object };
  const overwritten = isNumber(stored) && Number(stored) !== Number(field(document, path));
  // An Active Effect changes what the sheet shows, and leaves what is stored for us to change.
  return overwritten && !foundry.utils.hasProperty(overrides, path) ? undefined : stored;
}

const isNumber = (value: unknown) => value !== null && Number.isFinite(Number(value));
