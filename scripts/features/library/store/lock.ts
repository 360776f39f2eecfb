/**
 * One tab at a time writes the library. Each adds its key to an object on the header, where keys stay in the order in
 * which they came, and the first has the lock. It renews its key while it works, and the others wait until it is silent.
 */

import type { Data } from "../../../base/module";
import { refusal } from "../../../base/refused";
import { update, written } from "../../../foundry/documents";
import { flagPath, rawFlag } from "../../../foundry/flags";
import { deletion } from "../../../foundry/versions";

const FLAG = "claims";
const RENEWAL_MS = 3_000;
const SILENCE_MS = 10_000;
const POLL_MS = 50;

const queue = (header: JournalEntry) => Object.entries((rawFlag(header, FLAG) ?? {}) as Data);
const write = (header: JournalEntry, changes: Data) =>
  update(header, changes, { render: false, diff: false });
const leave = (key: string) => deletion(flagPath(FLAG), key);

async function waitForTurn(header: JournalEntry, key: string, join: () => Promise<unknown>): Promise<void> {
  let [heard, heardAt] = ["", 0];
  for (;;) {
    if (!queue(header).some(([other]) => other === key)) written(await join(), header.name);
    const [holder = "", beat] = queue(header)[0] ?? [];
    if (holder === key) return;
    if (heard !== `${holder} ${beat}`) [heard, heardAt] = [`${holder} ${beat}`, performance.now()];
    if (performance.now() - heardAt > SILENCE_MS) written(await write(header, leave(holder)), header.name);
    else await new Promise((resume) => setTimeout(resume, POLL_MS));
  }
}

export interface Lock {
  /** Changes to the header, which are written as the lock is released. */
  closing: Data;
  /** Refuses if another tab has taken the lock. Call it just before each write. */
  require(): void;
}

export async function withLock<T>(header: JournalEntry, work: (lock: Lock) => Promise<T>): Promise<T> {
  const key = foundry.utils.randomID();
  let beats = 0;
  const beat = () => write(header, { [flagPath(`${FLAG}.${key}`)]: ++beats });
  const isHeld = () => queue(header)[0]?.[0] === key;
  await waitForTurn(header, key, beat);

  const renewals = setInterval(() => isHeld() && beat().catch(console.warn), RENEWAL_MS);
  const closing: Data = {};
  const require = () => {
    if (!isHeld()) throw refusal("busy", { name: header.name });
  };
  try {
    return await work({ closing, require });
  } finally {
    clearInterval(renewals);
    await write(header, { ...(isHeld() && closing), ...leave(key) }).catch(console.error);
  }
}
