/** Keeping the server's pages as this world has them. It is part of each round of sync. */

import { asRefusal } from "../../../base/refused";
import { currentIntegration, requireIntegration } from "../../../engine/current";
import { hooks } from "../../../foundry/hooks";
import { picturesIn } from "../pictures/addresses";
import { withNamedPictures } from "../pictures/naming";
import { sendPictures } from "../pictures/sending";
import { revealedCopies } from "../revealed";
import { roomChanges, roomSetting } from "../settings";
import type { Pairing } from "../sync/credentials";
import { amendReport, type PageReport, report } from "../sync/report";
import { deletePage, fetchRoom, sendPage } from "../sync/server";
import { characterContent, pageBody, revealedContent } from "./content";
import { type Page, readRoom, removePage } from "./pages";

/** A fight changes a character many times a minute. */
const SETTLING_MS = 2_000;

/** They count the changes to whatever each kind of page shows. */
const changes = { characters: 0, revealed: 0 };

/** By a page's id, what this tab last sent, and the count at which it last found that to be right. */
const sent = new Map<
  string,
  { token: string; text: string; count: number; link: string; updatedAt: number }
>();

async function keep(
  pairing: Pairing,
  epoch: string,
  room: string,
  page: Page,
  listedAt = 0,
): Promise<PageReport> {
  const count = page.actor ? changes.characters : changes.revealed;
  const known = sent.get(page.id);
  // The server has an older page after a restore, and none after a revocation in another browser.
  const last = known?.token === pairing.token && listedAt >= known.updatedAt ? known : undefined;
  if (last?.count === count) return last;
  const actor = game.actors.get(page.actor ?? "");
  const content = await (actor
    ? characterContent(requireIntegration(currentIntegration()), actor)
    : revealedContent());
  const text = JSON.stringify(content);
  if (last?.text === text) return Object.assign(last, { count });
  const [named = content] = await withNamedPictures([{ value: content }]);
  await sendPictures(pairing, epoch, picturesIn(named));
  const published = await sendPage(pairing, room, page.id, pageBody(named));
  sent.set(page.id, { ...published, token: pairing.token, text, count });
  return published;
}

/** A page that cannot be written is reported, and holds up nothing else. */
export async function keepPages(pairing: Pairing, epoch: string): Promise<void> {
  const { room, pages: all = [] } = readRoom() ?? {};
  if (!room) return;
  for (const { id, actor } of all) if (actor && !game.actors.has(actor)) await removePage(id);
  const listed = await fetchRoom(pairing, room);
  const { pages = [] } = readRoom() ?? {};
  for (const id of listed.keys())
    if (pages.every((page) => page.id !== id)) await deletePage(pairing, room, id);

  const reports = new Map<string, PageReport>();
  for (const page of pages.filter(({ actor }) => !actor || game.actors.has(actor))) {
    const { link, updatedAt, problem } = await keep(pairing, epoch, room, page, listed.get(page.id)).catch(
      (error): PageReport => ({ ...report().pages?.get(page.id), problem: asRefusal(error).message }),
    );
    reports.set(page.id, { link, updatedAt, problem });
  }
  amendReport({ pages: reports });
}

/** `wake` starts a round. */
export function watchPages(wake: () => void): void {
  const soon = foundry.utils.debounce(wake, SETTLING_MS);
  const changed = (kind: keyof typeof changes) => () => {
    changes[kind]++;
    if (roomSetting.get()) soon();
  };
  const writes = ["Actor", "Item", "Setting"].flatMap((name) => [
    `create${name}`,
    `update${name}`,
    `delete${name}`,
  ]);
  for (const name of [...writes, "updateWorldTime"]) hooks.on(name, changed("characters"));
  revealedCopies.changes.add(changed("revealed"));
  roomChanges.add(wake);
}
