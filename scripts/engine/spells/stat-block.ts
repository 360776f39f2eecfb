/** What a spell does, as a reader sees it. */

import type { Data } from "../../base/module";
import { escaped } from "../../base/text";
import type { SpellLayout } from "../../contracts/spell-layout";
import { core } from "../../core";
import { nameAt } from "../../foundry/documents";
import { cleanHtml, withoutSecrets } from "../../ui/clean-html";

export interface StatBlock {
  name: string;
  facts: { label: string; text: string }[];
  /** Unchecked HTML. */
  html: string;
}

export function statBlock(layout: SpellLayout, spell: Data): StatBlock {
  const facts = layout.fields.map(({ headings: [label = ""], show }) => ({ label, text: show(spell) }));
  return {
    name: String(spell.name),
    facts: facts.filter(({ text }) => text),
    html: layout.description(spell),
  };
}

/** One of Foundry's links to a document: its UUID, and its label if it has one. */
export const DOCUMENT_LINK = /@(?:UUID|Compendium|Item)\[([^\]]{1,300})\](?:\{([^}]{1,300})\})?/g;

const INLINE_ROLL = /\[\[(?:\/\w+ )?([^[\]]{1,100})\]\](?:\{([^}]{1,300})\})?/g;

/** For where Foundry makes no links and no rolls. A link with no label goes by its document's name, if this world has that. */
export function withPlainLinks(html: string): string {
  return html
    .replace(DOCUMENT_LINK, (_, uuid: string, label?: string) => label ?? escaped(nameAt(uuid) ?? ""))
    .replace(INLINE_ROLL, (_, formula: string, label?: string) =>
      label ? `${label} (${formula})` : formula,
    );
}

/** Clean HTML, without the name. Only a GM is shown the secret blocks. */
export function statBlockHtml({ facts, html }: StatBlock): string {
  const rows = facts.map(
    ({ label, text }) => `<div><dt>${escaped(label)}</dt><dd>${core.inert(text)}</dd></div>`,
  );
  const body = cleanHtml(html);
  return (
    (rows.length > 0 ? `<dl class="scriptorium-stats">${rows.join("")}</dl>` : "") +
    (game.user.isGM ? body : withoutSecrets(body))
  );
}
