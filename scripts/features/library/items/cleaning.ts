/**
 * The one way from an entry to an item or a preview. What it gives is never put back in the library.
 *
 * No schema says which of an item's texts a system will draw as HTML, or paste into an attribute, so
 * every text is made safe for both.
 */

import { typedOnly } from "../../../adapters/typed-flags";
import { type Data, MODULE } from "../../../base/module";
import type { LibraryEntry } from "../../../core";
import { cleanHtml } from "../../../ui/clean-html";
import { FALLBACK_IMAGE } from "../pictures/addresses";

type ItemData = LibraryEntry["item"];

const BARE_TAG =
  /<\/?(?:p|br|hr|b|i|u|em|strong|ul|ol|li|h[1-6]|table|thead|tbody|tr|th|td|div|span|blockquote)\s*\/?>/gi;
const MARKUP = /<[a-z!/?]/i;
/** What would be an event handler if the text broke out of an attribute by a quote. */
const HANDLER = /([\s/"'`]on[a-z]{3,40}\s*)=/gi;
const SCRIPT_URL = /^([\s\p{Cc}]*(?:j\s*a\s*v\s*a|v\s*b)\s*s\s*c\s*r\s*i\s*p\s*t\s*):/iu;
const UNSAFE_KEY = /^(?:__proto__|constructor|prototype)$|^[-=]=|[<>"]/;
const IMAGE =
  /^(?:data:image\/(?:png|jpeg|gif|webp);base64,[\w+/=]+|(?:https?:\/\/|(?![^/]*:))[^"<>`]+\.(?:apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(?:\?[^"<>`]*)?)$/i;

/** Text that is harmless already, as nearly all is, stays as it was typed. */
function cleanText(text: string): string {
  const cleaned = MARKUP.test(text.replace(BARE_TAG, " ")) ? cleanHtml(text) : text;
  // No real handler is left by now, so these are in disguise. A look-alike sign disarms them.
  return (/["'`]/.test(cleaned) ? cleaned.replace(HANDLER, "$1＝") : cleaned).replace(SCRIPT_URL, "$1：");
}

/** A name is the text most often pasted into markup unescaped, so it can hold none. */
function cleanName(name: string): string {
  return cleanText(name.replaceAll("<", "‹").replaceAll(">", "›").replaceAll('"', "”"));
}

function cleanValue(value: unknown, key = ""): unknown {
  if (typeof value === "string")
    return key === "img" || key === "icon" ? value && safeImage(value) : cleanText(value);
  if (Array.isArray(value)) return value.map((each) => cleanValue(each));
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).filter(([key]) => !UNSAFE_KEY.test(key));
  return Object.fromEntries(fields.map(([key, each]) => [key, cleanValue(each, key)]));
}

export function safeImage(url: unknown): string {
  return typeof url === "string" && IMAGE.test(url) && cleanText(url) === url ? url : FALLBACK_IMAGE;
}

/** Foundry's own flags and the game system's are data. Another module may run what is in its flags. */
function partFlags({ flags }: ItemData, system: string): { own: Data; others: Data } {
  const scopes = Object.entries(typeof flags === "object" ? (flags ?? {}) : {});
  const isOwn = ([scope]: [string, unknown]) => scope === "core" || scope === system;
  return {
    own: Object.fromEntries(scopes.filter(isOwn)),
    others: Object.fromEntries(scopes.filter((scope) => !isOwn(scope))),
  };
}

/** Whether an entry has anything that only a trusted origin may bring. */
export function hasActiveParts({ item, spells = {}, system }: LibraryEntry): boolean {
  return [item, ...Object.values(spells).map((spell) => spell.item)].some(
    (item) =>
      (Array.isArray(item.effects) && item.effects.length > 0) ||
      Object.keys(partFlags(item, system).others).some((scope) => scope !== MODULE),
  );
}

function cleanItem(item: ItemData, system: string, trusted: boolean): ItemData {
  const { _id, folder: _folder, ownership: _ownership, effects, flags: _flags, ...plain } = item;
  const { own, others } = partFlags(item, system);
  const { scriptorium: ours, ...foreign } = others;
  return {
    ...(cleanValue(plain) as ItemData),
    name: trusted ? item.name : cleanName(item.name),
    ...(effects !== undefined && { effects: trusted ? effects : [] }),
    flags: { ...(cleanValue({ ...own, ...typedOnly(ours) }) as Data), ...(trusted && foreign) },
  };
}

export function cleanEntry(entry: LibraryEntry, trusted: boolean): LibraryEntry {
  const clean = (item: ItemData) => cleanItem(item, entry.system, trusted);
  const spells = Object.entries(entry.spells ?? {}).map(([key, spell]) => [
    key,
    { ...spell, item: clean(spell.item) },
  ]);
  return { ...entry, item: clean(entry.item), ...(entry.spells && { spells: Object.fromEntries(spells) }) };
}
