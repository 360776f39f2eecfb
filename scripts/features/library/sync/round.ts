/** One round of sync: pull to the end, push what waits, and pull that back. */

import { inTurn } from "../../../base/queue";
import { asRefusal } from "../../../base/refused";
import { openLibrary } from "../store";
import {
  currentPairing,
  linkOf,
  type Pairing,
  readCredentials,
  requirePairing,
  writeCredentials,
} from "./credentials";
import { placeIn, pull } from "./pull";
import { push } from "./push";
import { amendReport } from "./report";
import { waiting } from "./waiting";

const ROUNDS = { uuid: "library-sync" };

/** A round may outlast its pairing. It then stops, and reports nothing. */
function stands({ token }: Pairing): boolean {
  return currentPairing()?.token === token;
}

async function exchange(pairing: Pairing, interrupt?: AbortSignal): Promise<void> {
  await openLibrary();
  // What is waiting can be counted even if the server cannot be reached.
  amendReport({ place: await placeIn(pairing) });
  const sent = new Set<string>();
  for (let place = await pull(pairing, interrupt); stands(pairing); place = await pull(pairing)) {
    amendReport({ place });
    const { epoch } = place;
    const changes = waiting(linkOf(pairing, epoch)).changes.filter(({ id }) => !sent.has(epoch + id));
    if (changes.length === 0) {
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
      if (stands(pairing)) amendReport({ error: { code: refused.code, message: refused.message } });
      throw refused;
    }
  });
}
