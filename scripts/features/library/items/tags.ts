/** The GM's own tags. They are fields of an entry, so they sync and merge as the rest does. */

import { isObject } from "../../../base/module";
import { alphabetical, fold } from "../../../base/text";

const LONGEST_TAG = 60;

export function tagsOf(content: unknown): string[] {
  const { tags } = (content ?? {}) as { tags?: unknown };
  return isObject(tags) ? Object.keys(tags).sort(alphabetical) : [];
}

export const sameTag = (one: string, other: string) => fold(one) === fold(other);

/** The last tag's going leaves an empty object, which merges with another world's new tag. */
export function withTags<T extends object>(entry: T, added: string[], removed: string[] = []): T {
  const own = tagsOf(entry);
  const kept = own.filter((tag) => !removed.some((gone) => sameTag(tag, gone)));
  for (const tag of added.map((text) => text.trim().slice(0, LONGEST_TAG).trim()))
    if (tag && !kept.some((other) => sameTag(tag, other))) kept.push(tag);
  const isUnchanged = kept.length === own.length && kept.every((tag) => own.includes(tag));
  return isUnchanged ? entry : { ...entry, tags: Object.fromEntries(kept.map((tag) => [tag, true])) };
}

/** Each tag once, however its entries spell it. */
export function distinctTags(contents: unknown[]): string[] {
  const tags = new Map(contents.flatMap(tagsOf).map((tag) => [fold(tag), tag]));
  return [...tags.values()].sort(alphabetical);
}
