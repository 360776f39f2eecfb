/** Sends changes. Only refusals are noted, since a world learns what was accepted by pulling it back. */

import { asRefusal } from "../../../base/refused";
import { core, type EntryChange, type Refusal } from "../../../core";
import { amendReport, report } from "./report";
import { type Access, sendChanges } from "./server";

const PAGE_CHANGES = 500;
/** The server takes 16 MB, but nginx in front of it takes 1 MB unless told otherwise. */
const PAGE_BYTES = 1_000_000;

type Page = { change: EntryChange; json: string }[];

function* pages(changes: EntryChange[]): Generator<Page> {
  const encoder = new TextEncoder();
  let [page, bytes]: [Page, number] = [[], 0];
  for (const change of changes) {
    const json = JSON.stringify(change);
    const size = encoder.encode(json).length;
    if (page.length === PAGE_CHANGES || (page.length > 0 && bytes + size > PAGE_BYTES)) {
      yield page;
      [page, bytes] = [[], 0];
    }
    page.push({ change, json });
    bytes += size;
  }
  if (page.length > 0) yield page;
}

/** A later server may refuse for a reason that we have no words for. */
function explained(refusal: { code: string }, serversWords: string): string {
  return game.i18n.has(`SCRIPTORIUM.Refusal.${refusal.code}`)
    ? core.explain(refusal as Refusal).message
    : serversWords || refusal.code;
}

/** For each change of the page, why it was refused, if it was. */
async function send(access: Access, page: Page): Promise<(string | undefined)[]> {
  try {
    const results = await sendChanges(
      access,
      page.map(({ json }) => json),
    );
    return results.map(({ refusal, message }) => refusal && explained(refusal, message));
  } catch (error) {
    const { code, message } = asRefusal(error);
    if (code !== "request-too-large") throw error;
    if (page.length === 1) return [message];
    const half = Math.ceil(page.length / 2);
    return [...(await send(access, page.slice(0, half))), ...(await send(access, page.slice(half)))];
  }
}

export async function push(access: Access, changes: EntryChange[]): Promise<void> {
  for (const page of pages(changes)) {
    const messages = await send(access, page);
    const refusals = new Map(report().refusals);
    for (const [index, { change }] of page.entries()) {
      const message = messages[index];
      if (message) refusals.set(change.entry, { change: change.id, message });
      else refusals.delete(change.entry);
    }
    amendReport({ refusals });
  }
}
