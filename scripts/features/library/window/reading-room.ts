/** The GM's window of links to the reading room. */

import { renderSVG } from "uqr";
import { alphabetical } from "../../../base/text";
import { say } from "../../../base/words";
import type { Integration } from "../../../contracts/integration";
import { copyButton } from "../../../ui/copying";
import { render } from "../../../ui/templates";
import { link, linkAddress, revokeLink } from "../room/links";
import { pageOf } from "../room/pages";
import { isLoopback } from "../sync/address";
import { requirePairing } from "../sync/credentials";
import { openAddress } from "../sync/dialog";
import { report } from "../sync/report";
import { confirmed } from "./amending";
import { moment } from "./history";
import { openSideWindow } from "./side-window";

const nameOf = (actor: string | null) => game.actors.get(actor ?? "")?.name ?? say("Room.Revealed");

function row(actor: string | null, coded: string | undefined) {
  const name = nameOf(actor);
  const page = pageOf(actor);
  const { link, updatedAt, problem } = report().pages?.get(page?.id ?? "") ?? {};
  const value = link && linkAddress(link);
  return {
    ...{ name, actor, problem, page: page?.id },
    status: page && (updatedAt ? say("Room.Updated", { time: moment(updatedAt) }) : say("Room.Waiting")),
    link: value && { value, name: say("Room.LinkTo", { name }) },
    qr:
      value &&
      page?.id === coded &&
      `data:image/svg+xml,${encodeURIComponent(renderSVG(value, { border: 3 }))}`,
  };
}

export function openReadingRoom(integration: Integration | undefined): Promise<void> {
  /** One code shows at a time, so that a phone cannot read the wrong one. */
  let coded: string | undefined;
  const isListed = (actor: Actor) =>
    pageOf(actor.id) !== undefined ||
    Boolean(actor.hasPlayerOwner && integration?.adapter.isCharacter(actor));

  async function showCode(page: string | undefined, redraw: () => Promise<void>, { target }: Event) {
    const row = (target as Element).closest("li");
    coded = page;
    await redraw();
    row?.scrollIntoView({ block: "nearest" });
  }

  return openSideWindow({ title: say("Room.Title"), icon: "fa-solid fa-mobile-screen" }, (redraw) => ({
    draw() {
      const characters = game.actors.filter(isListed).sort((a, b) => alphabetical(a.name, b.name));
      return render("library/reading-room", {
        rows: [null, ...characters.map(({ id }) => id)].map((actor) => row(actor, coded)),
        url: requirePairing().url,
        loopback: isLoopback(requirePairing().url),
        problem: report().error?.message,
      });
    },
    buttons: {
      copy: copyButton,
      address: () => openAddress().then(redraw),
      async make(actor, event) {
        await link(game.actors.get(actor));
        await showCode(pageOf(actor || null)?.id, redraw, event);
      },
      code: (page, event) => showCode(coded === page ? undefined : page, redraw, event),
      async revoke(actor) {
        const page = pageOf(actor || null);
        if (page && (await confirmed("RevokeLink", { name: nameOf(actor) }))) await revokeLink(page.id);
      },
    },
  }));
}
