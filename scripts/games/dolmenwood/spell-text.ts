/** A spell's own words, for a card or a dialog. */

import type { DolmenwoodAdapter } from "../../adapters/adapter";
import type { Data } from "../../module";
import { cleanHtml } from "../../ui/clean-html";
import { say } from "../../words";

export function spellText(adapter: DolmenwoodAdapter, spell: Data): string {
  const { range, duration, description } = adapter.spellText(spell);
  const facts = [
    range && say("Dolmenwood.Range", { range }),
    duration && say("Dolmenwood.Lasts", { duration }),
  ];
  const line = Handlebars.escapeExpression(facts.filter(Boolean).join(" · "));
  const body = (line && `<p class="scriptorium-note">${line}</p>`) + cleanHtml(description);
  return body && `<div class="scriptorium scriptorium-spell-text">${body}</div>`;
}
