/** Which pages this world's reading room has. A link is no part of it, since players can read a setting. */

import * as v from "valibot";
import { inTurn } from "../../../base/queue";
import { versionedText } from "../../../foundry/flags";
import { roomSetting as stored } from "../settings";

const format = versionedText("readingRoom", 1, {
  /** The world's id. A duplicate of the world has another, and must not write its original's pages. */
  world: v.string(),
  room: v.string(),
  /** `actor` is a character's id, or null for the revealed library. */
  pages: v.array(v.object({ id: v.string(), actor: v.nullable(v.string()) })),
});

type Room = ReturnType<typeof format.parse>;
export type Page = Room["pages"][number];

const ID_LENGTH = 24;

/** Nothing, until a first link has been made. */
export function readRoom(): Room | undefined {
  const room = stored.get() ? format.parse(stored.get()) : undefined;
  return room?.world === game.world.id ? room : undefined;
}

export function pageOf(actor: string | null): Page | undefined {
  return readRoom()?.pages.find((page) => page.actor === actor);
}

function amendPages(change: (pages: Page[]) => Page[]): Promise<unknown> {
  return inTurn({ uuid: "reading-room" }, () => {
    const room = readRoom() ?? { world: game.world.id, room: foundry.utils.randomID(ID_LENGTH), pages: [] };
    return stored.set(format.print({ ...room, pages: change(room.pages) }));
  });
}

export async function addPage(actor: string | null): Promise<void> {
  if (!pageOf(actor))
    await amendPages((pages) =>
      pageOf(actor) ? pages : [...pages, { id: foundry.utils.randomID(ID_LENGTH), actor }],
    );
}

/** The next round of sync deletes it from the server. */
export function removePage(id: string): Promise<unknown> {
  return amendPages((pages) => pages.filter((page) => page.id !== id));
}
