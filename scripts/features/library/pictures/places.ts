/** Where this world has each picture. */

import * as v from "valibot";
import { inTurn } from "../../../base/queue";
import { ifReadable } from "../../../base/refused";
import { core } from "../../../core";
import { versionedText } from "../../../foundry/flags";
import { readUploaded } from "../../../foundry/uploads";
import { libraryCore } from "../core";
import { picturesSetting as stored } from "../settings";
import { FALLBACK_IMAGE, pathOf, pictureName, withName } from "./addresses";

const format = versionedText("libraryPictures", 1, {
  /** Digests of the addresses whose files are this world's own. Players can read a setting, and a path may be a secret. */
  own: v.array(v.string()),
  /** By a picture's name, where the copy that came from elsewhere was saved. */
  copies: v.record(v.string(), v.string()),
});

const read = () => (stored.get() ? format.parse(stored.get()) : { own: [], copies: {} });
const digest = (address: string) => core.derivedId(address, "picture");

let known: { text: string; own: Set<string>; copies: Record<string, string> } | undefined;

/** It is replaced whenever a picture has come. */
export function places(): NonNullable<typeof known> {
  if (known?.text !== stored.get()) {
    const { own = [], copies = {} } = ifReadable(read) ?? {};
    known = { text: stored.get(), own: new Set(own), copies };
  }
  return known;
}

/** `own` are addresses, and `copies` pairs of a name and a path. */
export function notePlaces(own: string[], copies: [string, string][] = []): Promise<void> {
  return inTurn({ uuid: "library-pictures" }, async () => {
    if (own.length + copies.length === 0) return;
    const before = read();
    const text = format.print({
      own: [...new Set([...before.own, ...own.map(digest)])],
      copies: { ...before.copies, ...Object.fromEntries(copies) },
    });
    if (text !== stored.get()) await stored.set(text);
  });
}

/** The file that a travelling picture is in this world, if it is here. */
export function placeOf(address: string): string | undefined {
  const { own, copies } = places();
  return own.has(digest(address)) ? pathOf(address) : copies[pictureName(address) ?? ""];
}

/** Other worlds' files that could not travel, and that this Foundry has been found not to have. */
export const absent = new Set<string>();

/** What to show for an address. The icon keeps the name, so that saving it again loses no picture. */
export function shownAddress(address: string, inText = false): string {
  const name = pictureName(address);
  if (name) return placeOf(address) ?? withName(FALLBACK_IMAGE, name);
  return absent.has(address) && !inText ? FALLBACK_IMAGE : address;
}

/** Whether these are the bytes that a picture is named after. */
export function isPicture(name: string | undefined, bytes: Uint8Array | undefined): boolean {
  return (
    bytes !== undefined && name !== undefined && ifReadable(() => libraryCore.pictureName(bytes)) === name
  );
}

/** Nothing, if the file has gone or has been replaced. */
export async function readPicture(address: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const bytes = await readUploaded(placeOf(address) ?? pathOf(address));
  return isPicture(pictureName(address), bytes) ? bytes : undefined;
}
