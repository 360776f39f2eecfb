/** Giving the server the pictures that it lacks. */

import { asRefusal } from "../../../base/refused";
import { say } from "../../../base/words";
import type { Access } from "../sync/server";
import { missingPictures, sendPicture } from "../sync/server";
import { placeOf, readPicture } from "./places";
import { notePicture } from "./problems";

const NAMES_AT_ONCE = 200;

/** The server's refusals of one picture. Any other failure is tried again in the next round. */
const FINAL = ["request-too-large", "server-refused"];

/** The names that need no more asking about, under one pairing and one epoch of the server's log. */
let settled = { under: "", names: new Set<string>() };

/** A server that has been away may have come back with less. */
export function forgetSentPictures(): void {
  settled.names.clear();
}

async function send(access: Access, name: string, address: string): Promise<void> {
  const bytes = await readPicture(address);
  if (!bytes) return notePicture(address, say("Library.Pictures.Gone"));
  try {
    await sendPicture(access, name, bytes);
    notePicture(address);
  } catch (error) {
    const { code, message } = asRefusal(error);
    notePicture(address, message);
    if (!FINAL.includes(code)) throw error;
  }
}

/** It never fails, since no picture may hold back an entry. `pictures` are addresses, by name. */
export async function sendPictures(
  access: Access,
  epoch: string,
  pictures: Map<string, string>,
): Promise<void> {
  if (settled.under !== access.token + epoch) settled = { under: access.token + epoch, names: new Set() };
  const { names: done } = settled;
  const due = [...pictures].filter(([name, address]) => !done.has(name) && placeOf(address));
  try {
    while (due.length > 0) {
      const some = due.splice(0, NAMES_AT_ONCE);
      const missing = await missingPictures(
        access,
        some.map(([name]) => name),
      );
      for (const [name, address] of some) {
        if (missing.includes(name)) await send(access, name, address);
        done.add(name);
      }
    }
  } catch {
    // If the server cannot be reached, the rest of the round says so.
  }
}
