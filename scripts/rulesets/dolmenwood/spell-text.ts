/** A spell's own words, for a card or a dialog. */

import type { Data } from "../../base/module";
import { say } from "../../base/words";
import { cleanHtml } from "../../ui/clean-html";
import type { DolmenwoodAdapter } from "./adapter";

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
