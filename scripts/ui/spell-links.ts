/** A spell's name, as something that opens its stat block. `features/reading` hears the click. */

import { escaped } from "../base/text";

export const SPELL_LINK = "scriptorium-spell";

/** `holder` is the reference to whatever has the copy to read. Without it, the nearest `data-holder` is. */
export function spellLink({
  name,
  key,
  holder,
}: {
  name: string;
  key?: string | null;
  holder?: string;
}): string {
  const link = Object.assign(document.createElement("span"), { className: SPELL_LINK, textContent: name });
  Object.assign(link.dataset, key && { key }, holder && { holder });
  return asLink(link).outerHTML;
}

/** What `entryLink` makes, with its label as the group. An editor may have dropped or moved some attributes. */
export const ENTRY_LINK = /<span\b[^<>]*\bdata-entry=[^<>]*>(.{0,400}?)<\/span>/g;

/** A link that names a spell by its library entry, which is the same in every world. `label` is HTML. */
export function entryLink(entry: string, label: string): string {
  return `<span class="${SPELL_LINK}" data-entry="${entry}" role="link" tabindex="0">${label}</span>`;
}

/** A span, unlike a button, can break across lines with the sentence that it is in. */
export function asLink(element: HTMLElement): HTMLElement {
  return Object.assign(element, { role: "link", tabIndex: 0 });
}

/** A sentence as HTML, with a link for each of these spells' names in it. */
export function withSpellLinks(text: string, spells: { name: string; key?: string | null }[] = []): string {
  const [spell, ...others] = spells.toSorted((a, b) => b.name.length - a.name.length);
  if (!spell) return escaped(text);
  const parts = text.split(spell.name).map((part) => withSpellLinks(part, others));
  return parts.join(spellLink(spell));
}
