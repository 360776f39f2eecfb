/** What is sent for a page. All of it comes from the projection for players, or from their copies of revealed entries. */

import type { Data } from "../../../base/module";
import { ifReadable } from "../../../base/refused";
import { alphabetical } from "../../../base/text";
import { say } from "../../../base/words";
import type { Integration } from "../../../contracts/integration";
import type { PageSection } from "../../../contracts/room-page";
import { statBlock, statBlockHtml, withPlainLinks } from "../../../engine/spells/stat-block";
import { withoutSecrets } from "../../../ui/clean-html";
import { pictureName } from "../pictures/addresses";
import { revealed, revealedCopies } from "../revealed";
import { factsOf, rowOf } from "../window/rows";

/** What the server takes, less room for the names of pictures and for its own cleaning. */
const [PAGE_BYTES, DESCRIPTION_BYTES] = [2_500_000, 56_000];

interface Item {
  name: string;
  note?: string | undefined;
  img?: string | null | undefined;
  html?: string | undefined;
}

export interface Content {
  title: string;
  sections: (Omit<PageSection, "items"> & { items: Item[] })[];
}

export async function characterContent(integration: Integration, actor: Actor): Promise<Content> {
  const { adapter } = integration;
  const layout = adapter.spellLayout();
  const html = (spell: Data) =>
    ifReadable(() => withPlainLinks(withoutSecrets(statBlockHtml(statBlock(layout, spell)))));
  const level = (spell: globalThis.Item) => ifReadable(() => adapter.spellLevel(spell)) ?? 0;
  const known = actor.items
    .filter((item) => adapter.isSpell(item))
    .sort((a, b) => level(a) - level(b) || alphabetical(a.name, b.name))
    .map((item) => ({ name: item.name, spell: item.toObject() as Data }));
  const sections: PageSection[] = [
    ...(await integration.gmTools()).roomPage(actor),
    { heading: say("Room.Known"), items: known },
  ];
  return {
    title: actor.name,
    sections: sections
      .filter(({ note, items }) => note || items.length > 0)
      .map((section) => ({
        ...section,
        items: section.items.map(({ spell, ...item }) => ({
          ...item,
          img: spell?.img as string | undefined,
          html: spell && html(spell),
        })),
      })),
  };
}

export async function revealedContent(): Promise<Content> {
  await revealedCopies.open();
  const entries = revealed().sort((a, b) => (a.level ?? 0) - (b.level ?? 0) || alphabetical(a.name, b.name));
  const sections = (["spell", "script", "book"] as const).map((kind) => ({
    heading: say(`Room.Kind.${kind}`),
    items: entries
      .filter((entry) => entry.kind === kind)
      .map((entry) => ({
        name: entry.name,
        img: entry.img,
        html: entry.html,
        // A stat block has these facts already.
        note: entry.html.includes("<dl") ? "" : factsOf(rowOf(entry)).join(say("Dot")),
      })),
  }));
  return { title: say("Room.Revealed"), sections: sections.filter(({ items }) => items.length > 0) };
}

/** The request's body, once the pictures have been named. What does not fit is left out, and the page says so. */
export function pageBody({ title, sections }: Content): string {
  const encoder = new TextEncoder();
  const size = (value: unknown) => encoder.encode(JSON.stringify(value)).length;
  const picture = (img?: string | null) => pictureName(img ?? "");
  let left = PAGE_BYTES;
  const fitting = sections.map(({ img, note = "", heading, items }) => {
    const kept = items.flatMap(({ img, html = "", ...rest }) => {
      const item = { ...rest, picture: picture(img), html };
      const fits = size(html) <= DESCRIPTION_BYTES ? item : { ...item, html: "", note: say("Room.TooLong") };
      left -= size(fits);
      return left >= 0 ? fits : [];
    });
    const count = items.length - kept.length;
    return {
      heading,
      picture: picture(img),
      items: kept,
      note: count > 0 ? say("Room.LeftOut", { count }) : note,
    };
  });
  return JSON.stringify({ title, world: game.world.title, language: game.i18n.lang, sections: fitting });
}
