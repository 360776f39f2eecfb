/** A spell as its game system's sheet shows it. Stat blocks are drawn from this, and lists are imported through it. */

import type { Data } from "../base/module";

/** One line of a stat block, which is also one column of a list. */
export interface SpellField {
  /** The level or rank is named `level`. The library's filter for schools reads the one named `school`. */
  name: string;
  /** Its label, and then the other headings that it usually has in a list. */
  headings: string[];
  /** In the system's own words. A field that is empty is left out. */
  show(spell: Data): string;
  /** The update that stores what a list says, or nothing if that will not do. */
  parse(text: string): Data | undefined;
  /** What would do, to end a sentence. Without it, text that will not do goes into the description. */
  wanted?: string;
}

export interface SpellLayout {
  /** The data of a new spell, less its name. */
  blank: Data;
  fields: SpellField[];
  /** Unchecked HTML. */
  description(spell: Data): string;
  /** The update that stores a description. */
  describe(html: string): Data;
}
