/** Telling what a file or a pasted text is, and reading it. Nothing here needs Foundry. */

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import isUtf8 from "isutf8";
import type { Data } from "../../../base/module";
import { isObject } from "../../../base/module";
import { LIST_LIMITS, MOST_JSON_MEGABYTES } from "./limits";
import type { ListRow, Vocabulary } from "./list";
import { looksLikeMarkdown, readMarkdown } from "./markdown";
import { readProse } from "./prose";
import { readRecords } from "./records";
import { delimiterOf, readDelimited } from "./tables";

export type Reading =
  | { type: "list"; rows: ListRow[]; unclosed?: number }
  /** A library's file, or Foundry's documents. */
  | { type: "documents"; json: unknown; text: string }
  | {
      type: "fault";
      code: "file-empty" | "file-not-text" | "file-not-json" | "file-too-large" | "too-many-rows";
      facts?: Record<string, string | number>;
    };

const megabytes = (count: number) => count * 2 ** 20;
const tooLarge = (limit: number): Reading => ({ type: "fault", code: "file-too-large", facts: { limit } });

/** Before a byte of it is read. */
export function sizeFault({ name, size }: { name: string; size: number }): Reading | undefined {
  const limit = /\.(json|db)$/i.test(name) ? MOST_JSON_MEGABYTES : LIST_LIMITS.megabytes;
  return size > megabytes(limit) ? tooLarge(limit) : undefined;
}

function list(reading: { rows: ListRow[]; unclosed?: number }): Reading {
  if (reading.rows.length > LIST_LIMITS.rows)
    return { type: "fault", code: "too-many-rows", facts: { limit: LIST_LIMITS.rows } };
  return { type: "list", ...reading };
}

/** A `.db` pack has a document on each line. A later line replaces or deletes an earlier one with its id. */
function packed(text: string): unknown[] {
  const documents = new Map<unknown, Data>();
  for (const [at, line] of text
    .split("\n")
    .filter((line) => line.trim())
    .entries()) {
    const document: Data = JSON.parse(line);
    if (document.$$deleted) documents.delete(document._id);
    else documents.set(document._id ?? at, document);
  }
  return [...documents.values()];
}

function isDocument(value: unknown): boolean {
  return (
    isObject(value) &&
    "name" in value &&
    "type" in value &&
    ["system", "data", "_id", "items"].some((field) => field in value)
  );
}

function readJson(text: string, vocabulary: Vocabulary): Reading {
  let json: unknown;
  try {
    json = /^\{.*\}\s*\n\s*\{/.test(text) ? packed(text) : JSON.parse(text);
  } catch (error) {
    return { type: "fault", code: "file-not-json", facts: { detail: (error as Error).message } };
  }
  const isLibrary = isObject(json) && "version" in json && "entries" in json;
  if (isLibrary || [json].flat().some(isDocument)) return { type: "documents", json, text };
  return list({ rows: readRecords(json, vocabulary) });
}

/** A whole text in one code fence, as it is copied from a chat or a wiki. */
const FENCED = /^\s*```\w*\n([^`]*)```\s*$/;

export function readPasted(raw: string, vocabulary: Vocabulary, name = ""): Reading {
  const text = raw
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(FENCED, "$1");
  if (!text.trim()) return { type: "fault", code: "file-empty" };
  if (/^\s*(\{|\[\s*[[{"\]])/.test(text) || /\.json$/i.test(name)) return readJson(text.trim(), vocabulary);
  if (text.includes("\0") || text.startsWith("%PDF")) return { type: "fault", code: "file-not-text" };
  if (text.length > megabytes(LIST_LIMITS.megabytes)) return tooLarge(LIST_LIMITS.megabytes);
  if (!/\.[ct]sv$/i.test(name) && looksLikeMarkdown(text))
    return list({ rows: readMarkdown(text.replace(/(?<=\S) $/gm, ""), vocabulary) });
  const delimiter = delimiterOf(text, vocabulary) ?? (/\.csv$/i.test(name) ? "," : undefined);
  return list(delimiter ? readDelimited(text, delimiter, vocabulary) : { rows: readProse(text, vocabulary) });
}

export async function readBytes(
  bytes: Uint8Array<ArrayBuffer>,
  vocabulary: Vocabulary,
  name: string,
): Promise<Reading> {
  // Excel on Windows saves text with a byte order mark, or else in its own code page.
  if (!isZip(bytes))
    return readPasted(legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252"), vocabulary, name);
  const { readSheets, unpackedSize } = await import("./workbook");
  try {
    if (unpackedSize(bytes) > megabytes(MOST_JSON_MEGABYTES)) return tooLarge(LIST_LIMITS.megabytes);
    return list({ rows: await readSheets(bytes, vocabulary) });
  } catch {
    return { type: "fault", code: "file-not-text" };
  }
}

const isZip = ([p, k, three]: Uint8Array) => p === 0x50 && k === 0x4b && three === 3;
