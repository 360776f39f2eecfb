/** Text copied from a PDF or typed by hand: a name, lines with labels, and a description with hard line breaks. */

import { addLabels, labelsIn } from "./labels";
import type { ListRow, Vocabulary } from "./list";

const PAGE_NUMBER = /^(?:page\s+)?\d{1,3}$/i;
const LONGEST_NAME = 60;

/** A word that was broken at a line's end is joined again. */
function joined(paragraph: string, line: string): string {
  if (/\p{Ll}[-\u00ad]$/u.test(paragraph) && /^\p{Ll}/u.test(line)) return paragraph.slice(0, -1) + line;
  return paragraph ? `${paragraph} ${line}` : line;
}

export function readProse(text: string, vocabulary: Vocabulary): ListRow[] {
  // A PDF has ligatures such as "ﬁ".
  const lines = text
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"))
    .split("\n")
    .map((line) => line.replace(/\s+/g, " ").trim());
  const labels = lines.map((line) => labelsIn(line, vocabulary));
  const sections = lines.map((line, at) => (labels[at] ? undefined : vocabulary.sectionLevel(line)));
  const meaningAt = (at: number) => vocabulary.meaningOf(labels[at]?.[0]?.[0] ?? "");
  const hasLabels = lines.some((_, at) => meaningAt(at));

  /** A short line that is no sentence, above a label. Where there are no labels, at the top of a paragraph. */
  const isName = (at: number) => {
    const line = lines[at] ?? "";
    if (line.length > LONGEST_NAME || /[.,;:]$|^\p{Ll}/u.test(line) || meaningAt(at)) return false;
    if (!hasLabels) return !lines[at - 1] || sections[at - 1] !== undefined;
    let next = at + 1;
    while (
      next < at + 4 &&
      (!lines[next] ||
        sections[next] !== undefined ||
        (labels[next] && !meaningAt(next) && lines[next + 1] && labels[next + 1]))
    )
      next++;
    return Boolean(meaningAt(next)) && meaningAt(next) !== "name";
  };

  const spells: { row: ListRow; paragraphs: string[]; isDescribed: boolean }[] = [];
  let section: number | undefined;
  let lastLabel: string | undefined;
  for (const [at, line] of lines.entries()) {
    const begin = () =>
      spells.push({ row: { at: at + 1, cells: new Map(), section }, paragraphs: [], isDescribed: false });
    if (meaningAt(at) === "name") begin();
    const spell = spells.at(-1);
    const [own, wrapped] = [labels[at], lastLabel];
    lastLabel = undefined;
    if (PAGE_NUMBER.test(line)) continue;
    if (!line) spell?.paragraphs.push("");
    else if (sections[at] !== undefined) {
      // Just under a name it is that spell's own level.
      if (spell?.row.at === at) spell.row.section = sections[at];
      else section = sections[at];
    } else if (isName(at) && !(own && spell && !spell.isDescribed)) {
      begin();
      spells.at(-1)?.row.cells.set(vocabulary.labelOf("name"), line);
    } else if (!spell) continue;
    else if (own && !spell.isDescribed) {
      const others = addLabels(spell.row, own, vocabulary);
      spell.isDescribed = meaningAt(at) === "description";
      spell.paragraphs.push(...others, ...(spell.isDescribed ? [] : [""]));
      lastLabel = own.at(-1)?.[0];
    } else if (wrapped && spell.row.cells.has(wrapped) && /^[\p{Ll}(]/u.test(line)) {
      spell.row.cells.set(wrapped, joined(spell.row.cells.get(wrapped) ?? "", line));
    } else {
      spell.isDescribed = true;
      // A label or a bullet in the description begins a paragraph.
      const continues = !own && !/^[•·▪*-] /.test(line);
      spell.paragraphs.push(joined((continues && spell.paragraphs.pop()) || "", line));
    }
  }
  return spells.map(({ row, paragraphs }) => {
    const description = paragraphs.filter(Boolean).join("\n");
    if (description) row.cells.set(vocabulary.labelOf("description"), description);
    return row;
  });
}
