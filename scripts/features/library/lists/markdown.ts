/** Markdown: a heading for each spell with its labels and its description under it, or tables. */

import { marked, type Token, type Tokens } from "marked";
import { escaped } from "../../../base/text";
import { addLabels, labelsIn } from "./labels";
import type { ListRow, Vocabulary } from "./list";
import { rowsOfTable } from "./tables";

export function looksLikeMarkdown(text: string): boolean {
  return /^#{1,6} \S|^ {0,3}\|? ?:?-{3,}:? ?\|[-|: ]+$/m.test(text);
}

/** The text of inline Markdown, without its emphasis and its links. */
function plain(tokens: Token[] = []): string {
  const text = (token: Token) => {
    if (token.type === "br") return "\n";
    return "tokens" in token && token.tokens
      ? plain(token.tokens)
      : "text" in token
        ? String(token.text)
        : "";
  };
  return tokens.map(text).join("");
}

/** As the other formats would give it. */
function tidy(html: string): string {
  return html
    .trim()
    .replaceAll("&#39;", "'")
    .replace(/&quot;(?![^<]*>)/g, '"')
    .replace(/>\n+</g, "><")
    .replaceAll("\n", " ");
}

/** A list's items, or a paragraph's lines, each with the Markdown that it came from. */
function linesOf(token: Token): { text: string; raw: string }[] {
  const raws: string[] =
    token.type === "list"
      ? token.items.map(({ text }: Tokens.ListItem) => text)
      : token.type === "paragraph"
        ? token.text.split("\n")
        : [];
  return raws.map((raw) => ({ raw, text: plain(marked.Lexer.lexInline(raw)).trim() }));
}

function tableRows(
  { header, rows }: Tokens.Table,
  vocabulary: Vocabulary,
  section: number | undefined,
  line: number,
): ListRow[] {
  const headings = header.map(({ tokens }) => plain(tokens));
  const cell = ({ text, tokens }: Tokens.TableCell, at: number) =>
    vocabulary.meaningOf(headings[at] ?? "") === "description" && /[*_`]/.test(text)
      ? tidy(marked.parseInline(text, { async: false }))
      : plain(tokens);
  return rowsOfTable([headings, [], ...rows.map((cells) => cells.map(cell))], vocabulary, section, line);
}

export function readMarkdown(text: string, vocabulary: Vocabulary): ListRow[] {
  const rows: ListRow[] = [];
  const [name, description] = [vocabulary.labelOf("name"), vocabulary.labelOf("description")];
  let spell: { row: ListRow; depth: number; isDescribed: boolean } | undefined;
  let section: number | undefined;
  let line = 1;
  const describe = (html: string) =>
    spell?.row.cells.set(description, (spell.row.cells.get(description) ?? "") + tidy(html));
  /** A heading with no label under it and no level above it, and then a deeper one, is the title of the list. */
  const dropTitle = () => spell && !isSpell(spell.row) && rows.splice(rows.indexOf(spell.row), 1);
  const isSpell = ({ cells, section }: ListRow) =>
    [...cells.keys()].some(
      (heading) => heading !== name && (heading !== description || section !== undefined),
    );

  for (const token of marked.lexer(text)) {
    const at = line;
    line += token.raw.split("\n").length - 1;
    const isTableOfSpells =
      token.type === "table" &&
      token.header.some((cell: Tokens.TableCell) => vocabulary.meaningOf(plain(cell.tokens)) === "name");
    if (token.type === "heading") {
      const [heading, isDeeper] = [
        plain(token.tokens).trim(),
        spell !== undefined && token.depth > spell.depth,
      ];
      const level = vocabulary.sectionLevel(heading);
      if (spell && isDeeper && isSpell(spell.row)) {
        describe(marked.parser([token]));
        continue;
      }
      if (isDeeper || (level !== undefined && spell?.row.cells.size === 1)) dropTitle();
      section = level ?? section;
      spell =
        level === undefined
          ? {
              row: { at, cells: new Map([[name, heading]]), section },
              depth: token.depth,
              isDescribed: false,
            }
          : undefined;
      if (spell) rows.push(spell.row);
    } else if (isTableOfSpells) {
      dropTitle();
      spell = undefined;
      for (const row of tableRows(token as Tokens.Table, vocabulary, section, at)) rows.push(row);
    } else if (spell && token.type !== "space" && token.type !== "hr") {
      const lines = spell.isDescribed ? [] : linesOf(token);
      let taken = 0;
      for (const { text } of lines) {
        const labels = labelsIn(text, vocabulary);
        const level = labels ? undefined : vocabulary.sectionLevel(text);
        if (level === undefined && !labels?.some(([heading]) => vocabulary.meaningOf(heading))) break;
        spell.row.section = level ?? spell.row.section;
        for (const other of addLabels(spell.row, labels ?? [], vocabulary))
          describe(`<p>${escaped(other)}</p>`);
        taken++;
      }
      const rest = lines.slice(taken).map(({ raw }) => (token.type === "list" ? `- ${raw}` : raw));
      const html = taken === 0 ? marked.parser([token]) : marked.parse(rest.join("\n"), { async: false });
      if (html) describe(html);
      spell.isDescribed ||= Boolean(html);
    }
  }
  return rows;
}
