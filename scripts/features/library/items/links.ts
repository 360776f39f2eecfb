/**
 * Links from one spell's description to another. Foundry's own name an item of one world, so an entry notes the other
 * spell's entry in the link's anchor. A world that lacks the item goes by that.
 */

import { ifReadable } from "../../../base/refused";
import { escaped } from "../../../base/text";
import { say } from "../../../base/words";
import { currentIntegration } from "../../../engine/current";
import { documentAt, nameAt } from "../../../foundry/documents";
import { ENTRY_LINK, entryLink } from "../../../ui/spell-links";
import { mapTexts } from "../pictures/addresses";
import { held } from "../store/holdings";
import { entryOf } from "./entries";

const ITEM_LINK =
  /@UUID\[((?:Compendium\.[\w-]+\.[\w-]+\.(?:Item\.)?|(?:Actor\.\w+\.)?Item\.)\w+)(?:#scriptorium=(\w+))?\](?:\{([^}]{1,300})\})?/g;

interface Link {
  text: string;
  uuid: string;
  entry?: string | undefined;
  label?: string | undefined;
}

function mapLinks<T>(value: T, change: (link: Link) => string): T {
  return mapTexts(value, (whole) =>
    whole.replace(ITEM_LINK, (text, uuid, entry, label) => change({ text, uuid, entry, label })),
  );
}

function linksIn(value: unknown): Link[] {
  const links: Link[] = [];
  mapLinks(value, (link) => {
    links.push(link);
    return link.text;
  });
  return links;
}

const written = ({ uuid, entry, label }: Omit<Link, "text">) =>
  `@UUID[${uuid}${entry ? `#scriptorium=${entry}` : ""}]${label ? `{${label}}` : ""}`;

export const hasUnmarkedLinks = (value: unknown) => linksIn(value).some(({ entry }) => !entry);

/** Marks each link to a spell, except those that were in `before` unmarked: an edit changes only what was edited. */
export async function withMarkedLinks<T>(value: T, before?: unknown): Promise<T> {
  const integration = currentIntegration();
  const marked = new Map<string, string>();
  for (const { text, uuid, entry, label } of linksIn(value)) {
    if (entry || marked.has(text) || linksIn(before).some((old) => old.text === text)) continue;
    const spell = await documentAt(uuid);
    if (!(spell instanceof Item) || !integration?.adapter.isSpell(spell)) continue;
    const id = ifReadable(() => entryOf(integration, spell).id);
    if (id)
      marked.set(
        text,
        written({ uuid, entry: id, label: label ?? escaped(spell.name).replaceAll("}", ")") }),
      );
  }
  return mapLinks(value, ({ text }) => marked.get(text) ?? text);
}

const toEntry = ({ entry, label }: Link) =>
  entry && label && held(entry)?.content ? entryLink(entry, label) : undefined;

/** For an item of this world: Foundry's link if it has the item, else a link to the entry, else plain text. */
export function withLocalLinks<T>(value: T): T {
  return mapLinks(value, (link) =>
    nameAt(link.uuid) === undefined
      ? (toEntry(link) ?? link.label ?? say("Library.LostLink"))
      : written({ uuid: link.uuid, label: link.label }),
  );
}

/** For the library's own window, where Foundry makes no links. */
export function withEntryLinks(html: string): string {
  return mapLinks(html, (link) => toEntry(link) ?? link.text);
}

export function withoutEntryLinks<T>(value: T): T {
  return mapTexts(value, (text) => text.replace(ENTRY_LINK, "$1"));
}
