/** Naming the pictures that a GM has uploaded, so that they can travel. */

import { asRefusal } from "../../../base/refused";
import { say } from "../../../base/words";
import { isUploaded, readUploaded } from "../../../foundry/uploads";
import { libraryCore } from "../core";
import { addressesIn, mapPictures, pathOf, pictureName, picturesIn, withName } from "./addresses";
import { notePlaces, placeOf } from "./places";
import { notePicture } from "./problems";

export const isUnnamed = (address: string) => isUploaded(address) && !pictureName(address);

async function nameOfFile(path: string): Promise<string | undefined> {
  try {
    const bytes = await readUploaded(path);
    notePicture(path, bytes ? undefined : say("Library.Pictures.Gone"));
    return bytes && libraryCore.pictureName(bytes);
  } catch (error) {
    notePicture(path, asRefusal(error).message);
    return undefined;
  }
}

/**
 * Gives each value with its uploaded pictures named. `before` is the value that it replaces: a picture that was in that
 * keeps its address, and a path that was in it unnamed stays so. Another world could have put that path there to be
 * sent one of this world's files.
 */
export async function withNamedPictures<T>(list: { value: T; before?: unknown }[]): Promise<T[]> {
  const fresh = list.map(({ value, before }) => {
    const unnamed = addressesIn(value).filter(isUnnamed);
    const old = unnamed.length > 0 ? addressesIn(before) : [];
    return unnamed.filter((path) => !old.includes(path));
  });
  const paths = [...new Set(fresh.flat())];
  const names = new Map(
    await Promise.all(paths.map(async (path) => [path, await nameOfFile(path)] as const)),
  );

  const own: string[] = [];
  const named = list.map(({ value, before }, at) =>
    mapPictures(value, (address) => {
      const isFresh = fresh[at]?.includes(address);
      const name = isFresh ? names.get(address) : pictureName(address);
      if (!isFresh && !name) return address;
      const old = picturesIn(before);
      if (!name) return [...old.values()].find((one) => placeOf(one) === address) ?? address;
      const kept = old.get(name) ?? withName(pathOf(address), name);
      if (isFresh && pathOf(kept) === address) own.push(kept);
      return kept;
    }),
  );
  await notePlaces(own);
  return named;
}
