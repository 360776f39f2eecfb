/** Entries as the list shows them, and finding some among them. */

import { alphabetical, fold } from "../../../base/text";
import { say, spelledOut } from "../../../base/words";
import { findRuleset } from "../../../contracts/ruleset";
import { presentKey } from "../../../engine/spells/aliases";
import { sameTag } from "../items/tags";
import type { RevealedEntry } from "../revealed";

export const FACETS = ["kind", "form", "school", "level", "rarity", "language", "origin"] as const;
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
  tags: string[];
  /** What it is sorted by, besides its name. */
  level?: number | undefined;
  rarity?: number | undefined;
  /** What a search looks through, folded: the names, and then all of it. */
  title: string;
  text: string;
}

export interface Query {
  search: string;
  facets: [Facet, string][];
  state?: State;
  tag?: string;
  /** The keys of the spells that the party knows, to find entries that hold another. */
  known?: Map<string, unknown>;
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'", rsquo: "'" };

/** Good enough to search, and far quicker than a parser for ten thousand descriptions. */
function wordsIn(html: string): string {
  return html.replace(/<dt>[^<]*|<[^>]*>/g, " ").replace(/&(#?\w+);/g, (_, name) => ENTITIES[name] ?? " ");
}

export function rowOf(entry: RevealedEntry, origin?: string, tags: string[] = []): Row {
  const { id, name, img, kind, ruleset, level, school, rarity, language, spells } = entry;
  const labels = findRuleset(ruleset)?.labels(entry);
  const title = fold([name, ...spells.map((spell) => spell.name)].join("\n"));
  return {
    id,
    name,
    img,
    icon: ICONS[kind],
    facets: {
      kind: labels?.kind ?? say(`Library.Window.Kind.${kind}`),
      form: labels?.form,
      school,
      level: labels?.level,
      rarity: labels?.rarity,
      language: language && spelledOut(language),
      origin,
    },
    spells,
    states: [],
    ...{ tags, level, rarity, title },
    text: fold([title, ...tags, wordsIn(entry.html)].join("\n")),
  };
}

/** The row of an entry of which little more than a name is known. */
export function bareRow(id: string, name: string, origin: string): Row {
  const icon = "fa-file-circle-question";
  return {
    id,
    name,
    img: "",
    icon,
    facets: { origin },
    spells: [],
    states: [],
    tags: [],
    title: fold(name),
    text: fold(name),
  };
}

export function factsOf({ facets: { origin: _origin, ...facts } }: Row): string[] {
  return Object.values(facts).filter(Boolean);
}

/** A removed entry is listed only when asked for, or while its removal is disputed. */
export function isListed({ states }: Row): boolean {
  return !states.includes("removed") || states.includes("conflict");
}

export const ORDERS = ["name", "level", "school", "rarity"] as const;
export type Order = (typeof ORDERS)[number];

/** `rows` are in order of name, and stay so among equals. Those that lack the value come last. */
export function sortedBy(rows: Row[], order: Order): Row[] {
  if (order === "name") return rows;
  if (order === "school")
    return rows.toSorted(
      ({ facets: a }, { facets: b }) =>
        Number(!a.school) - Number(!b.school) || alphabetical(a.school ?? "", b.school ?? ""),
    );
  return rows.toSorted((a, b) => (a[order] ?? Infinity) - (b[order] ?? Infinity) || 0);
}

const [NOWHERE, IN_TEXT, IN_TITLE] = [0, 1, 2];
const MOST_WORDS_KEPT = 100;
const placesByRows = new WeakMap<Row[], Map<string, Uint8Array>>();

/** Where each row has a word. A keystroke changes one word by one letter, so most of the looking has been done. */
function placesOf(rows: Row[], word: string): Uint8Array {
  const kept = placesByRows.get(rows) ?? new Map<string, Uint8Array>();
  const known = kept.get(word);
  if (known) return known;
  const shorter = kept.get(word.slice(0, -1));
  const places = new Uint8Array(rows.length);
  rows.forEach(({ title, text }, at) => {
    if (shorter?.[at] === NOWHERE) return;
    places[at] = title.includes(word) ? IN_TITLE : text.includes(word) ? IN_TEXT : NOWHERE;
  });
  if (kept.size >= MOST_WORDS_KEPT) kept.clear();
  placesByRows.set(rows, kept.set(word, places));
  return places;
}

/** Those whose names have the words come before those whose descriptions do. */
export function matching(rows: Row[], { search, facets, state, tag, known }: Query): Row[] {
  const words = fold(search)
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => placesOf(rows, word));
  const [named, described]: [Row[], Row[]] = [[], []];
  rows.forEach((row, at) => {
    const place = words.reduce((least, places) => Math.min(least, places[at] ?? NOWHERE), IN_TITLE);
    const passes =
      place !== NOWHERE &&
      (state ? row.states.includes(state) : isListed(row)) &&
      facets.every(([facet, value]) => row.facets[facet] === value) &&
      (!tag || row.tags.some((own) => own === tag || sameTag(own, tag))) &&
      (!known || row.spells.some(({ key }) => !known.has(presentKey(key))));
    if (passes) (place === IN_TITLE ? named : described).push(row);
  });
  return named.concat(described);
}
