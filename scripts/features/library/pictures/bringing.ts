/** Saving other worlds' pictures in this world's folder, when they are first needed. */

import { inTurn } from "../../../base/queue";
import { mayUpload, readUploaded, upload } from "../../../foundry/uploads";
import type { Held } from "../store/holdings";
import { currentPairing } from "../sync/credentials";
import { fetchPicture } from "../sync/server";
import { isOurs } from "../trust";
import { addressesIn, picturesIn } from "./addresses";
import { isUnnamed } from "./naming";
import { absent, isPicture, notePlaces, placeOf, readPicture } from "./places";

type Bytes = Uint8Array<ArrayBuffer>;

/** A picture that could not be had may have reached the server by then. */
const RETRY_MS = 15_000;
const AT_ONCE = 8;

const failedAt = new Map<string, number>();
const probed = new Set<string>();

/** Saves those of these pictures that the world lacks and `find` has. The others show as an icon. */
export function savePictures(
  pictures: Map<string, string>,
  find: (name: string, address: string) => Promise<Bytes | undefined>,
): Promise<void> {
  const isLacking = ([, address]: [string, string]) => !placeOf(address);
  const save = async ([name, address]: [string, string]): Promise<[string, string][]> => {
    const bytes = await find(name, address).catch(() => undefined);
    const type = `image/${name.split(".")[1]?.replace("jpg", "jpeg")}`;
    const path = bytes && isPicture(name, bytes) && (await upload(new File([bytes], name, { type })));
    if (!path) failedAt.set(name, performance.now());
    return path ? [[name, path]] : [];
  };
  if (!mayUpload() || ![...pictures].some(isLacking)) return Promise.resolve();
  return inTurn({ uuid: "saving-pictures" }, async () => {
    const lacking = [...pictures].filter(isLacking);
    const saved: [string, string][] = [];
    while (lacking.length > 0)
      saved.push(...(await Promise.all(lacking.splice(0, AT_ONCE).map(save))).flat());
    await notePlaces([], saved);
  });
}

/** The server has it, or else the world that it came from is on this Foundry. */
async function findElsewhere(name: string, address: string): Promise<Bytes | undefined> {
  const pairing = currentPairing();
  return (pairing && (await fetchPicture(pairing, name).catch(() => undefined))) ?? readPicture(address);
}

async function probe(path: string): Promise<void> {
  probed.add(path);
  if (!(await readUploaded(path))) absent.add(path);
}

/** Gets the pictures of these entries. It never fails, since an entry is of use without them. */
export async function bringPictures(helds: Held[]): Promise<void> {
  const isDue = (name: string) => performance.now() - (failedAt.get(name) ?? -RETRY_MS) >= RETRY_MS;
  const pictures = picturesIn(helds.map(({ content }) => content));
  const foreign = helds.filter(({ holding }) => !holding.sources.every(isOurs)).map(({ content }) => content);
  await Promise.all([
    savePictures(new Map([...pictures].filter(([name]) => isDue(name))), findElsewhere),
    ...addressesIn(foreign)
      .filter((path) => isUnnamed(path) && !probed.has(path))
      .map(probe),
  ]).catch(console.error);
}
