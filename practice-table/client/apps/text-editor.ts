import type { Data } from "../../protocol";
import { CONFIG, type Enricher } from "../core/config";
import { Roll } from "../dice/roll";
import { fromUuid } from "../documents";
import { closest, h, icon, parseHTML } from "./dom";
import { getDragEventData, setDragEventData } from "./drag-drop";

const contentLinks: Enricher = {
  pattern: /@UUID\[([^\]]+)\](?:{([^}]+)})?/g,
  async enricher([, uuid, label]) {
    const target = await fromUuid(uuid);
    if (!target) return h("a", { class: "content-link broken" }, icon("fas fa-unlink"), label ?? uuid);
    const data = { "data-link": true, "data-uuid": uuid, "data-type": target.documentName };
    return h(
      "a",
      { class: "content-link", draggable: "true", ...data },
      icon("fas fa-suitcase"),
      label ?? target.name,
    );
  },
};

/** `[[/r 1d6]]` rolls when it is clicked, and `[[1d6]]` at once. */
const inlineRolls: Enricher = {
  pattern: /\[\[(\/[a-z]+ )?(.+?)\]\](?:{([^}]+)})?/gi,
  async enricher([, command, text = "", label], { rollData }) {
    const formula = Roll.replaceFormulaData(text, (rollData ?? {}) as Data);
    if (!Roll.validate(formula)) return null;
    if (!command) return (await Roll.create(formula).evaluate()).toAnchor({ label });
    return h(
      "a",
      { class: "inline-roll roll", "data-formula": formula },
      icon("fas fa-dice-d20"),
      label ?? formula,
    );
  },
};

async function applyEnricher(root: Node, { pattern, enricher }: Enricher, options: Data): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    // Last first, so that splitting the text leaves the earlier matches where they were.
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const replacement = await enricher(match, options);
      if (!replacement) continue;
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(replacement);
    }
  }
}

async function enrichHTML(content: string | null | undefined, options: Data = {}): Promise<string> {
  const root = h("div", {}, parseHTML(content ?? ""));
  if (!options.secrets)
    for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  if (options.documents !== false) await applyEnricher(root, contentLinks, options);
  if (options.rolls !== false) await applyEnricher(root, inlineRolls, options);
  for (const enricher of CONFIG.TextEditor.enrichers) await applyEnricher(root, enricher, options);
  return root.innerHTML;
}

export const TextEditor = {
  enrichHTML,
  getDragEventData,
  get implementation(): object {
    return TextEditor;
  },
};

/** Makes enriched links work wherever they are shown. */
export function activateEnrichedLinks(): void {
  document.body.addEventListener("click", async (event) => {
    const { uuid, formula } = closest(event, "a[data-link], a.inline-roll")?.dataset ?? {};
    if (uuid) (await fromUuid(uuid))?.sheet?.render(true);
    else if (formula) await Roll.create(formula).toMessage();
  });
  document.body.addEventListener("dragstart", (event) => {
    const { type, uuid } = closest(event, "a[data-link]")?.dataset ?? {};
    if (uuid) setDragEventData(event, { type, uuid });
  });
}
