/**
 * The addresses of the pictures in an entry. One that travels has its picture's name after it, as
 * `rules-core/src/library/picture.rs` describes. Nothing here needs Foundry.
 */

import { isObject } from "../../../base/module";

const MARK = "?scriptorium=";
const NAME = /\?scriptorium=([\da-f]{64}\.[a-z]{3,4})$/;
const SOURCE = /(<img\b[^<>]{0,500}?\ssrc=)(["'])([^<>]+?)\2/gi;

export const FALLBACK_IMAGE = "icons/svg/book.svg";

export const pictureName = (address: string) => NAME.exec(address)?.[1];
export const pathOf = (address: string) => address.replace(NAME, "");
export const withName = (path: string, name: string) => path + MARK + name;

/** A copy with each text changed. Whatever is unchanged is the very same object. */
export function mapTexts<T>(value: T, change: (text: string, key: string) => string, key = ""): T {
  if (typeof value === "string") return change(value, key) as T;
  if (!isObject(value) && !Array.isArray(value)) return value;
  const before = Object.entries(value);
  const after = before.map(([name, part]) => [name, mapTexts(part, change, name)] as const);
  if (after.every(([, part], at) => part === before[at]?.[1])) return value;
  return (Array.isArray(value) ? after.map(([, part]) => part) : Object.fromEntries(after)) as T;
}

/** A copy with each picture's address changed. `inText` tells those inside a description. */
export function mapPictures<T>(value: T, change: (address: string, inText: boolean) => string): T {
  return mapTexts(value, (text, key) =>
    key === "img" || key === "icon"
      ? change(text, false)
      : text.replace(SOURCE, (_, start, quote, address) => start + quote + change(address, true) + quote),
  );
}

export function addressesIn(value: unknown): string[] {
  const found = new Set<string>();
  mapPictures(value, (address) => {
    found.add(address);
    return address;
  });
  return [...found];
}

/** By each picture's name, its address. */
export function picturesIn(value: unknown): Map<string, string> {
  return new Map(
    addressesIn(value).flatMap((address) => {
      const name = pictureName(address);
      return name ? [[name, address]] : [];
    }),
  );
}
