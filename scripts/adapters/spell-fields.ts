/** The parts from which an adapter describes a spell's fields. */

import type { Data } from "../base/module";
import { fold, numberIn } from "../base/text";
import type { KeyPart } from "../base/words";
import { say } from "../base/words";
import type { SpellField, SpellLayout } from "../contracts/spell-layout";
import type { Bounds } from "../core";
import { DESCRIPTIONS } from "./descriptions";
import { typed } from "./typed-flags";

/** Where a spell keeps one value. */
export interface Storage {
  read(spell: Data): unknown;
  write(value: unknown): Data;
}

export function atPath(path: string): Storage {
  return { read: (spell) => foundry.utils.getProperty(spell, path), write: (value) => ({ [path]: value }) };
}

export type FieldName = KeyPart<"SpellField.">;

/** `lang/` gives a field's label and its other headings as one list. */
export function headingsOf(name: FieldName): string[] {
  return say(`SpellField.${name}`).split(/\s*,\s*/);
}

export function textField(name: FieldName, { read, write }: Storage): SpellField {
  return {
    name,
    headings: headingsOf(name),
    show: (spell) => String(read(spell) ?? "").trim(),
    parse: write,
  };
}

export function numberField(name: FieldName, storage: Storage, { min, max }: Bounds): SpellField {
  return {
    ...textField(name, storage),
    parse(text) {
      const number = numberIn(text);
      return number !== undefined && number >= min && number <= max ? storage.write(number) : undefined;
    },
    wanted: say("Facts.Wanted.whole", { min, max }),
  };
}

/** A stored value, its word on the sheet, and any other words for it. */
export type Wording = [value: unknown, word: string, ...others: string[]];

export function choiceField(name: FieldName, { read, write }: Storage, meanings: Wording[]): SpellField {
  const meant = (text: unknown) =>
    meanings.find((words) => words.some((word) => fold(String(word)) === fold(String(text))));
  return {
    name,
    headings: headingsOf(name),
    show: (spell) => meant(read(spell))?.[1] ?? "",
    parse: (text) => [meant(text)].map((meaning) => meaning && write(meaning[0]))[0],
    wanted: say("Facts.Wanted.oneOf", { options: meanings.map(([, word]) => word).join(say("Comma")) }),
  };
}

/** The description of a spell of this type: where systems usually have it, or else in our flag. */
export function describing(type: string): Pick<SpellLayout, "description" | "describe"> {
  const blank = new Item.implementation({ name: type, type } as Item.CreateData).toObject();
  const paths = DESCRIPTIONS.map((usual) => `system.${usual}`);
  const found = paths.find((one) => typeof foundry.utils.getProperty(blank, one) === "string");
  return {
    description: (spell) =>
      String(
        (found && foundry.utils.getProperty(spell, found)) || (typed.read(spell).spellDescription ?? ""),
      ),
    describe: (html) => (found ? { [found]: html } : typed.update("spellDescription", html)),
  };
}
