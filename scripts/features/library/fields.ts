/** An entry as a list of fields, which are what the merge compares: leaves, of which an array is one. */

import { isObject } from "../../base/module";

import { say } from "../../base/words";

export interface Field {
  path: string[];
  value: unknown;
}

export function fieldsOf(value: unknown, path: string[] = []): Field[] {
  const children = isObject(value) ? Object.entries(value) : [];
  if (children.length === 0) return [{ path, value }];
  return children.flatMap(([key, child]) => fieldsOf(child, [...path, key]));
}

/** A copy with one field set. A key may hold a dot, or be `__proto__`, and is still only a key. */
export function withField(whole: unknown, { path: [key, ...path], value }: Field): unknown {
  if (key === undefined) return value;
  const branch = isObject(whole) ? whole : {};
  return {
    ...branch,
    [key]: withField(Object.hasOwn(branch, key) ? branch[key] : undefined, { path, value }),
  };
}

/** `item.system.castTime` reads "Cast time". A spell inside one of `sides` goes by its name. */
export function labelOf(path: string[], sides: unknown[] = []): string {
  const [first, key, ...rest] = path;
  if (first === "spells" && key !== undefined) {
    type Holder = { spells?: Record<string, { item?: { name?: unknown } }> } | null;
    const names = sides.map((side) => (side as Holder)?.spells?.[key]?.item?.name);
    return [names.find((name) => typeof name === "string") ?? key, labelOf(rest)].filter(Boolean).join(" › ");
  }
  if (path.join() === "item,img") return say("Library.Window.Edit.Image");
  const isPart = first === "item" || first === "facts";
  const own = isPart ? path.slice(key === "system" && rest.length > 0 ? 2 : 1) : path;
  const words = (part: string) => part.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return own.map((part) => words(part).replace(/^[a-z]/, (letter) => letter.toUpperCase())).join(" › ");
}

export function fieldAt(whole: unknown, path: string[]): unknown {
  return path.reduce(
    (parent, key) => (isObject(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined),
    whole,
  );
}
