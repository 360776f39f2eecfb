/** A list of spells as it was written, before any of it is matched to a game's fields. */

import { fold, numberIn } from "../../../base/text";

export interface ListRow {
  /** Its line or row in the file, from 1. */
  at: number;
  /** By heading. None is empty. */
  cells: Map<string, string>;
  /** The level that the heading above it gives, as in "Rank 2 Spells". */
  section?: number | undefined;
}

/** The headings of one thing that a column can be. The first is its label. */
export interface Meaning {
  name: string;
  headings: string[];
}

/** Without case, punctuation, a unit in brackets, or the word "spell" before it. */
function bare(heading: string): string {
  return fold(heading)
    .replace(/\(.*?\)|[^\p{L}\p{N}]/gu, "")
    .replace(/^spell(?=..)/, "");
}

/** What the headings of a list mean in one game. */
export class Vocabulary {
  readonly #meanings = new Map<string, { name: string; place: number }>();

  /** Of two meanings with one heading, the first has it. `name`, `level` and `description` must be among them. */
  constructor(readonly meanings: Meaning[]) {
    for (const { name, headings } of meanings.toReversed())
      for (const [place, heading] of headings.entries()) this.#meanings.set(bare(heading), { name, place });
  }

  meaningOf(heading: string): string | undefined {
    return this.#meanings.get(bare(heading))?.name;
  }

  /** How far a heading is from being the usual one. */
  placeOf(heading: string): number {
    return this.#meanings.get(bare(heading))?.place ?? Infinity;
  }

  labelOf(name: string): string {
    return this.meanings.find((meaning) => meaning.name === name)?.headings[0] ?? name;
  }

  /** The level in a heading such as "Rank 2", "Level One Spells" or "3rd-level spells". */
  sectionLevel(text: string): number | undefined {
    const words = text.trim().split(/[\s-]+/);
    if (words.length > 4 || /[.,;:]./.test(text) || text.endsWith(".")) return undefined;
    const at = words.findIndex((word) => this.meaningOf(word) === "level");
    const ordinal = words[at - 1]?.match(/^.+(st|nd|rd|th)$/i)?.[0];
    return at < 0 ? undefined : (numberIn(words[at + 1] ?? "") ?? numberIn(ordinal ?? ""));
  }
}
