/** Lines such as "Range: 30′", which stand between a spell's name and its description. */

import type { ListRow, Vocabulary } from "./list";

const LABEL = /^(\p{L}[\p{L} ()]{0,24}?)\s*:\s*(.*)$/u;

/** Its headings and values, or nothing if it is not such a line. One line may have several. */
export function labelsIn(
  line: string,
  vocabulary: Vocabulary,
): [heading: string, value: string][] | undefined {
  const [, heading = "", rest = ""] = LABEL.exec(line) ?? [];
  if (!heading || heading.split(" ").length > 3) return undefined;
  const isProse = vocabulary.meaningOf(heading) === "description";
  const next = isProse
    ? undefined
    : [...rest.matchAll(/(?<=^|\s)(?=(\p{Lu}\p{L}{1,15}(?: \p{L}{1,15})?):)/gu)].find(([, label = ""]) =>
        vocabulary.meaningOf(label),
      );
  if (!next) return [[heading, rest]];
  const value = rest.slice(0, next.index).replace(/[\s;,|·•]+$/, "");
  return [[heading, value], ...(labelsIn(rest.slice(next.index), vocabulary) ?? [])];
}

/** A label that the game has no field for is still kept, as a line of the description. */
export function addLabels(row: ListRow, labels: [string, string][], vocabulary: Vocabulary): string[] {
  return labels.flatMap(([heading, value]) => {
    const meaning = vocabulary.meaningOf(heading);
    if (!meaning || meaning === "description") return value ? [meaning ? value : `${heading}: ${value}`] : [];
    if (value) row.cells.set(meaning === "name" ? vocabulary.labelOf("name") : heading, value);
    return [];
  });
}
