/** Lists in rows and columns: CSV, TSV, cells copied from a spreadsheet, and the tables of other formats. */

import Papa from "papaparse";
import type { ListRow, Vocabulary } from "./list";

/** How many rows may stand above the headings. */
const MOST_TITLE_ROWS = 30;
const DELIMITERS = ["\t", ";", ",", "|"];

/** How many different fields a row names, if one of them is the spell's name. */
function headingCount(cells: string[], vocabulary: Vocabulary): number {
  const meanings = new Set(cells.flatMap((cell) => vocabulary.meaningOf(cell) ?? []));
  return meanings.has("name") || meanings.size > 1 ? meanings.size : 0;
}

function headingRow(table: string[][], vocabulary: Vocabulary): { at: number; count: number } {
  const counts = table.slice(0, MOST_TITLE_ROWS).map((cells) => headingCount(cells, vocabulary));
  const count = Math.max(0, ...counts);
  return { at: count > 0 ? counts.indexOf(count) : -1, count };
}

/** A column with no heading, or with that of another, goes by its number. */
function distinct(headings: string[]): string[] {
  const seen = new Set<string>();
  return headings.map((heading, at) =>
    heading && !seen.has(heading) && seen.add(heading) ? heading : `${heading} #${at + 1}`.trim(),
  );
}

/** `firstLine` is the number of the table's first row in its file. */
export function rowsOfTable(
  raw: string[][],
  vocabulary: Vocabulary,
  section?: number,
  firstLine = 1,
): ListRow[] {
  const table = raw.map((cells) => cells.map((cell) => cell.trim()));
  const start = headingRow(table, vocabulary).at;
  let headings = distinct(table[start] ?? []);
  let level = section;
  return table.flatMap((cells, at) => {
    const filled = cells.filter(Boolean);
    const heads = filled.length === 1 ? vocabulary.sectionLevel(filled[0] ?? "") : undefined;
    level = heads ?? level;
    if (at <= start || filled.length === 0 || heads !== undefined) return [];
    // Each section may have its headings again.
    if (cells.some((cell) => vocabulary.meaningOf(cell) === "name") && headingCount(cells, vocabulary) > 1) {
      headings = distinct(cells);
      return [];
    }
    const named = cells.flatMap((cell, column) =>
      cell ? [[headings[column] ?? `#${column + 1}`, cell] as const] : [],
    );
    return { at: at + firstLine, cells: new Map(named), section: level };
  });
}

const parse = (text: string, delimiter: string, preview = 0) =>
  Papa.parse<string[]>(text, { delimiter, preview, newline: "\n" });

/** The delimiter under which the text has a row of headings or, failing that, the same columns throughout. */
export function delimiterOf(text: string, vocabulary: Vocabulary): string | undefined {
  const tries = DELIMITERS.map((delimiter) => {
    const table = parse(text, delimiter, MOST_TITLE_ROWS).data;
    const widths = table.filter((cells) => cells.some(Boolean)).map(({ length }) => length);
    const isRegular =
      widths.every((width) => width > 1 && width === widths[0]) && (delimiter === "\t" || widths.length > 1);
    const { at, count } = headingRow(table, vocabulary);
    const isHeaded = (table[at]?.length ?? 0) > 1;
    return { delimiter, score: (isHeaded ? count : 0) + Number(isRegular) / 2 };
  });
  return tries.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.delimiter;
}

/** `unclosed` is the row at which a quotation begins that never ends, and so has swallowed the rows after it. */
export function readDelimited(
  text: string,
  delimiter: string,
  vocabulary: Vocabulary,
): { rows: ListRow[]; unclosed?: number } {
  const { data, errors } = parse(text, delimiter);
  const row = errors.find(({ code }) => code === "MissingQuotes")?.row;
  return {
    rows: rowsOfTable(data.slice(0, row), vocabulary),
    ...(row !== undefined && { unclosed: row + 1 }),
  };
}
