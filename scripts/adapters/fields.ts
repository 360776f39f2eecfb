/** Reading fields that no schema guards: a number may be stored as text, and anything may be null. */

import { refusal } from "../refused";

type Document = Actor | Item;

export function field(document: Document, path: string): unknown {
  return foundry.utils.getProperty(document, path);
}

export function text(document: Document, path: string): string {
  return String(field(document, path) ?? "").trim();
}

export function badField(document: Document, path: string): Error {
  return refusal("bad-field", { name: document.name, path, value: text(document, path) });
}

/** A whole number within limits. An empty field is `empty`. */
export function integer(document: Document, path: string, { min = -999, max = 999, empty = 0 } = {}): number {
  const written = text(document, path);
  const value = written === "" ? empty : Number(written);
  if (!Number.isInteger(value) || value < min || value > max) throw badField(document, path);
  return value;
}
