/** A book's language and writing, as its sheet and the hoard maker offer them. */

import { say } from "../../../base/words";
import type { Book, Writing } from "../../../core";

const WRITINGS: Writing[] = ["plain", "cipher", "magical"];

export function asWriting(value: unknown): Writing {
  return WRITINGS.find((writing) => writing === value) ?? "plain";
}

export function writingFields({ language, writing }: Pick<Book, "language" | "writing">) {
  return {
    language,
    suggestions: say("Dolmenwood.Book.Languages").split(/\s*,\s*/),
    writings: WRITINGS.map((value) => ({
      value,
      label: say(`Dolmenwood.Book.Writings.${value}`),
      selected: value === writing,
    })),
  };
}
