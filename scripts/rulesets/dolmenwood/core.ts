/** Dolmenwood's part of the WASM. */

import { json, type SituationOf, unwrap } from "../../core";
import { Part } from "../../core/parts";
import * as wasm from "../../generated/dolmenwood.js";
import file from "../../generated/dolmenwood.wasm";

declare module "../../core" {
  interface Rulesets {
    dolmenwood: {
      character: wasm.DolmenwoodCharacter;
      house: wasm.DolmenwoodHouseRules;
      state: wasm.Studies;
      command: wasm.DolmenwoodCommand;
      change: wasm.DolmenwoodChange;
      event: wasm.DolmenwoodEvent;
      view: wasm.DolmenwoodView;
    };
  }
}

export const dolmenwoodPart = new Part(file, wasm);

export const dolmenwoodCore = {
  readBook: (text: string): wasm.Book => unwrap(dolmenwoodPart.exports().readItem(text)),

  routes: (situation: SituationOf<"dolmenwood">, spell: wasm.Spell, mentor?: string): wasm.Routes =>
    unwrap(dolmenwoodPart.exports().routes(json(situation), json(spell), mentor)),

  legibleTo: (book: wasm.Book, languages: string[]): wasm.SpellKey[] =>
    unwrap(dolmenwoodPart.exports().legibleTo(json(book), json(languages))),

  resettle: (state: wasm.Studies, moved: wasm.Moved): wasm.Studies =>
    unwrap(dolmenwoodPart.exports().resettle(json(state), json(moved))),

  bookWith: (
    title: string,
    book: wasm.Book,
    spell: wasm.Spell,
    house: wasm.DolmenwoodHouseRules,
  ): wasm.Book => unwrap(dolmenwoodPart.exports().bookWith(title, json(book), json(spell), json(house))),

  bookCapacity: (): number => dolmenwoodPart.exports().bookCapacity(),

  rollHoard: (hoard: wasm.Hoard): wasm.Spell[] => unwrap(dolmenwoodPart.exports().rollHoard(json(hoard))),

  bonuses: (subject: wasm.Subject): wasm.Bonuses => unwrap(dolmenwoodPart.exports().bonuses(json(subject))),
};
