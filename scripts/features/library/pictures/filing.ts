/** Pictures inside a library's file. */

import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { picturesIn } from "./addresses";
import { savePictures } from "./bringing";
import { readPicture } from "./places";

/** The pictures of these entries in base 64, as far as they can be read and fit in `room` characters. */
export async function filedPictures(entries: unknown, room: number) {
  const pictures: Record<string, string> = {};
  let [left, leftOut] = [room, 0];
  for (const [name, address] of picturesIn(entries)) {
    const bytes = await readPicture(address);
    const text = bytes && toBase64(bytes);
    if (!text || text.length + 2 * name.length > left) leftOut++;
    else {
      pictures[name] = text;
      left -= text.length + 2 * name.length;
    }
  }
  return { pictures, leftOut };
}

/** Saves those that these entries show. It cannot wait until they are needed, since the file will be gone. */
export function unpackPictures(entries: unknown, pictures: Record<string, string>): Promise<void> {
  const wanted = [...picturesIn(entries)].filter(([name]) => Object.hasOwn(pictures, name));
  return savePictures(new Map(wanted), async (name) => new Uint8Array(fromBase64(pictures[name] ?? "")));
}
