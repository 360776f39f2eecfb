/** One round of sync: pull to the end, push what waits, pull that back, and see to the reading room. */

import { inTurn } from "../../../base/queue";
import { asRefusal } from "../../../base/refused";
import type { EntryChange } from "../../../core";
import { makeOwnPortable } from "../items/portable";
import { picturesIn } from "../pictures/addresses";
import { forgetSentPictures, sendPictures } from "../pictures/sending";
import { keepPages } from "../room/keeping";
import { allHeld, openLibrary } from "../store";
import {
  currentPairing,
  linkOf,
  type Pairing,
  readCredentials,
  requirePairing,
  writeCredentials,
} from "./credentials";
import { checkWorlds } from "./owning";
import { placeIn, pull } from "./pull";
import { push } from "./push";
import { amendReport } from "./report";
import { fetchMembership } from "./server";
import { waiting } from "./waiting";
import { replaceLink } from "./world";

const ROUNDS = { uuid: "library-sync" };

/** A round may outlast its pairing. It then stops, and reports nothing. */
function stands({ token }: Pairing): boolean {
  return currentPairing()?.token === token;
}

/** An owner may have changed this world's role. */
async function withPresentRole(pairing: Pairing): Promise<Pairing> {
  const present = { ...pairing, ...(await fetchMembership(pairing)) };
  if (stands(pairing) && present.role !== requirePairing().role) {
    await writeCredentials({ ...readCredentials(), pairing: present });
    await replaceLink(pairing, present);
  }
  return present;
}

const published = new WeakMap<object, Map<string, string>>();

/** The pictures of what the server has, and of what is about to go. Those of changes that stay here are in neither. */
function sharedPictures(changes: EntryChange[]): Map<string, string> {
  const sent = allHeld().flatMap(({ holding: { base } }) => {
    if (base && !published.has(base)) published.set(base, picturesIn(base.edition));
    return [...((base && published.get(base)) ?? [])];
  });
  return new Map([...sent, ...picturesIn(changes)]);
}

async function exchange(stored: Pairing, interrupt?: AbortSignal): Promise<void> {
  await openLibrary();
  // What is waiting can be counted even if the server cannot be reached.
  amendReport({ place: await placeIn(stored) });
  let place = await pull(stored, interrupt);
  const pairing = await withPresentRole(stored);
  const writes = pairing.role !== "reader";
  if (pairing.role === "owner") await checkWorlds(pairing);
  if (writes) await makeOwnPortable();
  const sent = new Set<string>();
  for (; stands(pairing); place = await pull(pairing)) {
    amendReport({ place });
    const { epoch } = place;
    const changes = waiting(linkOf(pairing, epoch)).changes.filter(({ id }) => !sent.has(epoch + id));
    if (writes) await sendPictures(pairing, epoch, sharedPictures(changes));
    if (changes.length === 0) {
      if (writes) await keepPages(pairing, epoch);
      if (!stands(pairing)) return;
      await writeCredentials({ ...readCredentials(), lastSync: Date.now() });
      return amendReport({ error: undefined });
    }
    for (const { id } of changes) sent.add(epoch + id);
    await push(pairing, changes);
  }
}

/** Given `interrupt`, it first waits a while for news, or for that signal. A failure is reported, and thrown. */
export function round(interrupt?: AbortSignal): Promise<void> {
  return inTurn(ROUNDS, async () => {
    const pairing = requirePairing();
    try {
      await exchange(pairing, interrupt);
    } catch (error) {
      const refused = asRefusal(error);
      forgetSentPictures();
      if (stands(pairing)) amendReport({ error: { code: refused.code, message: refused.message } });
      throw refused;
    }
  });
}
