/** Entries as the list shows them, and finding some among them. */

import { say, spelledOut } from "../../../base/words";
import { findRuleset } from "../../../contracts/ruleset";
import type { RevealedEntry } from "../revealed";

export const FACETS = ["kind", "form", "level", "rarity", "language", "origin"] as const;
export type Facet = (typeof FACETS)[number];

/** With the icon that marks each. */
export const STATES = {
  conflict: "fa-code-merge",
  unreadable: "fa-triangle-exclamation",
  removed: "fa-trash",
  "only-here": "fa-location-dot",
  revealed: "fa-eye",
};
export type State = keyof typeof STATES;

const ICONS = { spell: "fa-wand-sparkles", script: "fa-scroll", book: "fa-book" };

export interface Row {
  id: string;
  name: string;
  img: string;
  /** Stands in for a missing image. */
  icon: string;
  /** In the user's words, which are also what a filter matches. */
  facets: Partial<Record<Facet, string>>;
  spells: { key: string; name: string }[];
  states: State[];
  /** What a search looks through, folded. */
  text: string;
}

export interface Query {
  search: string;
  facets: [Facet, string][];
  state?: State;
}

/** Letters that Unicode does not take apart into a plain one and an accent, and curled quotes. */
const PLAIN: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
  "’": "'",
};

export function fold(text: string): string {
  const bare = text
    .normalize("NFKD")
    .replace(/\p{Mn}/gu, "")
    .toLowerCase();
  return bare.replace(/[ßæœøłđıς’]/g, (letter) => PLAIN[letter] ?? letter);
}

export function rowOf(entry: Omit<RevealedEntry, "html">, origin?: string): Row {
  const { id, name, img, kind, ruleset, level, form, rarity, language, spells } = entry;
  const labels = findRuleset(ruleset)?.labels({ level, form, rarity });
  return {
    id,
    name,
    img,
    icon: ICONS[kind],
    facets: {
      kind: say(`Library.Window.Kind.${kind}`),
      form: labels?.form,
      level: labels?.level,
      rarity: labels?.rarity,
      language: language && spelledOut(language),
      origin,
    },
    spells,
    states: [],
    text: fold([name, ...spells.map((spell) => spell.name)].join("\n")),
  };
}

/** The row of an entry of which little more than a name is known. */
export function bareRow(id: string, name: string, origin: string): Row {
  const icon = "fa-file-circle-question";
  return { id, name, img: "", icon, facets: { origin }, spells: [], states: [], text: fold(name) };
}

export function factsOf({ facets: { origin: _origin, ...facts } }: Row): string[] {
  return Object.values(facts).filter(Boolean);
}

export const alphabetical = new Intl.Collator(undefined, { numeric: true }).compare;

/** A removed entry is listed only when asked for, or while its removal is disputed. */
export function isListed({ states }: Row): boolean {
  return !states.includes("removed") || states.includes("conflict");
}

export function matching(rows: Row[], { search, facets, state }: Query): Row[] {
  const words = fold(search).split(/\s+/).filter(Boolean);
  return rows.filter(
    (row) =>
      words.every((word) => row.text.includes(word)) &&
      facets.every(([facet, value]) => row.facets[facet] === value) &&
      (state ? row.states.includes(state) : isListed(row)),
  );
}
