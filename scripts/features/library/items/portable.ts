/** Between an entry as every world stores it, and as this world shows it. They differ in pictures and links. */

import { addressesIn, mapPictures } from "../pictures/addresses";
import { isUnnamed, withNamedPictures } from "../pictures/naming";
import { shownAddress } from "../pictures/places";
import type { Held } from "../store/holdings";
import { allHeld } from "../store/holdings";
import { amend, saving } from "../store/writing";
import { isOurs } from "../trust";
import { hasUnmarkedLinks, withLocalLinks, withMarkedLinks } from "./links";

/** Each value as it is to be saved, in place of `before`. */
export async function portable<T>(list: { value: T; before?: unknown }[]): Promise<T[]> {
  const linked = list.map(async ({ value, before }) => ({
    value: await withMarkedLinks(value, before),
    before,
  }));
  return withNamedPictures(await Promise.all(linked));
}

export function withLocalPictures<T>(value: T): T {
  return mapPictures(value, shownAddress);
}

export function localised<T>(value: T): T {
  return withLocalLinks(withLocalPictures(value));
}

const looked = new WeakSet<Held>();

/**
 * Makes this world's own entries portable where they are not: their files were missing when they were saved, or pictures
 * did not travel then. A reader must not call it.
 */
export async function makeOwnPortable(): Promise<void> {
  const due = allHeld().filter((held) => {
    const { content, rivals, holding } = held;
    if (looked.has(held)) return false;
    looked.add(held);
    const isOwn = holding.sources.every(isOurs) && !holding.onlyHere && rivals.length === 0;
    return isOwn && (addressesIn(content).some(isUnnamed) || hasUnmarkedLinks(content));
  });
  const contents = await portable(due.map(({ content }) => ({ value: content })));
  await amend(
    due.flatMap(({ id, content: shown }, at) =>
      contents[at] === shown
        ? []
        : { id, amendment: saving({ shown, content: contents[at], reach: "everywhere" }) },
    ),
  );
}
