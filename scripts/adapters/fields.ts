/** Reading fields that no schema guards: a number may be stored as text, and anything may be null. */

import type { Data } from "../base/module";
import { refusal } from "../base/refused";

type Document = Actor | Item;

/** A panel reads a few paths hundreds of times, and Foundry's `getProperty` splits its path at each call. */
const keysOfPath = new Map<string, string[]>();

export function field(document: Document, path: string): unknown {
  if (!keysOfPath.has(path)) keysOfPath.set(path, path.split("."));
  let value: unknown = document;
  for (const key of keysOfPath.get(path) ?? []) value = (value as Data | null | undefined)?.[key];
  return value;
}

export function text(document: Document, path: string): string {
  return String(field(document, path) ?? "").trim();
}

export function badField(document: Document, path: string): Error {
  return refusal("bad-field", { name: document.name, path, value: text(document, path) });
}

/** A whole number within limits. An empty field is `empty`. */
export function integer(document: Document, path: string, { min = -999, max = 999, empty = 0 } = {}): number {
  const stored = field(document, path);
  const value = typeof stored === "number" ? stored : Number(text(document, path) || empty);
  if (!Number.isInteger(value) || value < min || value > max) throw badField(document, path);
  return value;
}

/** The same for a number that we write. It is read as it is stored, since Active Effects would be written back with it. */
export function storedInteger(
  document: Document,
  path: string,
  limits?: Parameters<typeof integer>[2],
): number {
  return integer(document._source as unknown as Document, path, limits);
}
