/** Matching a list's columns to a game's fields, and making spells of its rows. */

import type { Data } from "../../../base/module";
import { escaped, fold, numberIn } from "../../../base/text";
import type { SpellField } from "../../../contracts/spell-layout";
import type { ListRow, Vocabulary } from "./list";

/** By heading, the name of what the column is. A column that is absent is not used. */
export type Matching = Map<string, string>;

export interface ListedSpell {
  at: number;
  name: string;
  /** The update that gives a spell what the list says, but for its name and its description. */
  changes: Data;
  /** HTML. */
  description: string;
  tags: string[];
}

/** Why a row is left out. */
export type Misfit = { at: number; name: string } & (
  | { code: "no-name" | "no-level" | "long-name" }
  | { code: "bad-value"; label: string; text: string; wanted: string }
  | { code: "disagrees"; label: string; first: number }
);

const LONGEST_NAME = 200;
const HTML = /<\/?(?:p|b|i|u|em|strong|ul|ol|li|table|div|span|section|code|h[1-6])(?:\s[^<>]*)?>/i;
const BREAK = /\s*(?:<br\s*\/?>|\n)\s*/gi;

export function columnsOf(rows: ListRow[]): string[] {
  const columns = new Set<string>();
  for (const { cells } of rows) for (const heading of cells.keys()) columns.add(heading);
  return [...columns];
}

/** By the headings' usual names. Of two columns that one row has for one field, the more usual is taken. */
export function usualMatching(rows: ListRow[], vocabulary: Vocabulary): Matching {
  const matching: Matching = new Map();
  const columns = columnsOf(rows);
  for (const heading of columns.toSorted((a, b) => vocabulary.placeOf(a) - vocabulary.placeOf(b) || 0)) {
    const meaning = vocabulary.meaningOf(heading);
    const rivals = [...matching].flatMap(([other, same]) =>
      same === meaning && meaning !== "note" ? other : [],
    );
    const isTaken = rivals.some((rival) => rows.some(({ cells }) => cells.has(rival) && cells.has(heading)));
    if (meaning && !isTaken) matching.set(heading, meaning);
  }
  // With no headings at all, the first column has the names.
  if (matching.size === 0 && columns[0]) matching.set(columns[0], "name");
  return matching;
}

/** Each line of plain text is a paragraph. Text that has tags already is HTML. */
function asHtml(text: string): string {
  if (/^<(?:p|ul|ol|table|div|section|blockquote|h[1-6])[\s>]/i.test(text)) return text;
  const lines = text.split(BREAK).filter(Boolean);
  return lines.map((line) => `<p>${HTML.test(text) ? line : escaped(line)}</p>`).join("");
}

const oneLine = (text: string) => text.replace(BREAK, " ").replace(/\s+/g, " ").trim().normalize("NFC");

/** One spell's rows, gathered. */
interface Gathered {
  at: number;
  name: string;
  texts: Map<string, string>;
  paragraphs: string[];
  tags: string[];
}

/** A spell may go on in rows with no name, or be listed again under the same name and level. */
function gather(rows: ListRow[], matching: Matching, vocabulary: Vocabulary, misfits: Misfit[]): Gathered[] {
  const spells = new Map<string, Gathered>();
  let last: Gathered | undefined;
  for (const { at, cells, section } of rows) {
    const [texts, notes, prose, tags] = [
      new Map<string, string>(),
      [] as string[],
      [] as string[],
      [] as string[],
    ];
    for (const [heading, text] of cells) {
      const meaning = matching.get(heading);
      if (meaning === "description") prose.push(asHtml(text.normalize("NFC")));
      else if (meaning === "note") notes.push(asHtml(`${heading}: ${oneLine(text)}`));
      else if (meaning === "tags")
        tags.push(
          ...text
            .split(/[,;\n]/)
            .map(oneLine)
            .filter(Boolean),
        );
      else if (meaning && !texts.has(meaning)) texts.set(meaning, oneLine(text));
    }
    const name = texts.get("name") ?? "";
    if (!name && texts.size + prose.length + notes.length === 0) continue;
    texts.delete("name");
    const goesOn = !texts.has("level") && (!name || (name === last?.name && section === undefined));
    if (!goesOn && !texts.has("level") && section !== undefined) texts.set("level", String(section));
    const identity = `${fold(name)} ${numberIn(texts.get("level") ?? "")}`;
    const spell: Gathered | undefined =
      (goesOn ? last : undefined) ??
      spells.get(identity) ??
      (name ? { at, name, texts: new Map(), paragraphs: [], tags: [] } : undefined);
    const [clash] =
      [...texts].find(([field, text]) => field !== "level" && (spell?.texts.get(field) ?? text) !== text) ??
      [];
    if (!spell) misfits.push({ at, name, code: "no-name" });
    else if (clash)
      misfits.push({
        at,
        name: spell.name,
        code: "disagrees",
        label: vocabulary.labelOf(clash),
        first: spell.at,
      });
    else {
      if (spell.at === at && spell !== last && !spells.has(identity)) spells.set(identity, spell);
      spell.texts = new Map([...spell.texts, ...texts]);
      spell.paragraphs.push(...[...notes, ...prose].filter((html) => !spell.paragraphs.includes(html)));
      spell.tags.push(...tags);
    }
    last = clash ? undefined : spell;
  }
  return [...spells.values()];
}

function convert(
  { at, name, texts, paragraphs, tags }: Gathered,
  fields: SpellField[],
): ListedSpell | Misfit {
  if (name.length > LONGEST_NAME) return { at, name: `${name.slice(0, 40)}…`, code: "long-name" };
  if (!texts.has("level")) return { at, name, code: "no-level" };
  const [changes, notes]: [Data, string[]] = [{}, []];
  for (const {
    name: field,
    headings: [label = ""],
    parse,
    wanted,
  } of fields) {
    const text = texts.get(field);
    // A dash is how a table says "none".
    if (text === undefined || (field !== "level" && /^(?:[-–—]|n\/a)$/i.test(text))) continue;
    const change = parse(text);
    if (!change && wanted) return { at, name, code: "bad-value", label, text: text.slice(0, 60), wanted };
    if (!change) notes.push(asHtml(`${label}: ${text}`));
    Object.assign(changes, change);
  }
  return { at, name, changes, description: [...notes, ...paragraphs].join(""), tags };
}

export function spellsOfList(
  rows: ListRow[],
  matching: Matching,
  vocabulary: Vocabulary,
  fields: SpellField[],
) {
  const [spells, misfits]: [ListedSpell[], Misfit[]] = [[], []];
  for (const gathered of gather(rows, matching, vocabulary, misfits)) {
    const result = convert(gathered, fields);
    if ("code" in result) misfits.push(result);
    else spells.push(result);
  }
  return { spells, misfits: misfits.sort((a, b) => a.at - b.at) };
}
