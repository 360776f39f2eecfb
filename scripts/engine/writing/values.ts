/** A document as a flat list of values, in which two states of it can be compared path by path. */

import type { Data } from "../../base/module";
import { core } from "../../core";
import { actorAt } from "../../foundry/actors";
import { flagPath } from "../../foundry/flags";

/** By dotted path. An array is one value, as it is to Foundry. */
export type Values = Readonly<Data>;

/** Any document that a plan can write. */
export type Written = Actor | Item | ChatMessage | Combatant;

const CLAIMS = flagPath("claims");
const OURS = flagPath("");

/** Longer texts are compared by a digest, so that a claim need not carry them twice. */
const LONGEST_KEPT = 24;

export function flattened(data: object): Data {
  const { deepClone, expandObject, flattenObject } = foundry.utils;
  return flattenObject(expandObject(deepClone(data))) as Data;
}

/** What is stored in a document, less its claims and what it embeds. Null if it does not exist. */
export function valuesOf(document: Written | undefined): Values | null {
  if (!document) return null;
  const { name, img, type, system, flags, effects } = document._source as Data;
  const all = flattened({ name, img, type, system, flags, ...(document instanceof Item && { effects }) });
  const isSet = (value: unknown) => (typeof value === "object" ? Array.isArray(value) : value !== undefined);
  return Object.fromEntries(
    Object.entries(all).filter(([path, value]) => isSet(value) && !path.startsWith(CLAIMS)),
  );
}

export function writtenAt(uuid: string): Written | undefined {
  // Foundry does not look inside a compendium's actor without being awaited.
  const [, parent, id = ""] = /^(.+)\.Item\.(\w+)$/.exec(uuid) ?? [];
  if (parent) return actorAt(parent)?.items.get(id);
  const found: unknown = fromUuidSync(uuid, { strict: false });
  return found instanceof foundry.abstract.Document ? (found as Written) : undefined;
}

export function isOurFlag(path: string): boolean {
  return path.startsWith(OURS);
}

/** Short, and equal for equal values. Null and absent are alike. */
export function digest(value: unknown): string | number | null {
  if (value === undefined || value === null || typeof value === "number") return value ?? null;
  const text = JSON.stringify(value);
  return text.length > LONGEST_KEPT ? core.derivedId(text, "value") : text;
}

export function digests(values: Values, paths: string[]): Record<string, string | number | null> {
  return Object.fromEntries(paths.map((path) => [path, digest(values[path])]));
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one ?? null) === JSON.stringify(other ?? null);
}

/** The same for a value that has been through a sheet, which may save a number as text. */
export function isSameAsTyped(one: unknown, other: unknown): boolean {
  const typed = (value: unknown) => (typeof value === "number" ? String(value) : value);
  return isSame(typed(one), typed(other));
}

/** The changes that would make `from` into `to`. */
export function difference(from: Values, to: Values): Data {
  const paths = Object.keys({ ...from, ...to }).filter((path) => !isSame(from[path], to[path]));
  return Object.fromEntries(paths.map((path) => [path, to[path] ?? null]));
}
