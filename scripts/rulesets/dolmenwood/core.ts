/** Dolmenwood's part of the WASM. */

import type { Worded } from "../../base/words";
import { ask, plain, type SituationOf } from "../../core";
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

export type CardKeys = Worded<
  | `Refusal.${wasm.DolmenwoodRefusal["code"]}`
  | `Value.${wasm.DolmenwoodValue}`
  | `Dolmenwood.Statistic.${wasm.Statistic}`
  | `Dolmenwood.Card.Disrupted.${wasm.Disruption}`
  | `Dolmenwood.Card.Understood.${wasm.Means}`
>;

export const dolmenwoodPart = new Part(file, wasm);

export const dolmenwoodCore = {
  readBook: (text: string): wasm.Book => ask(() => dolmenwoodPart.exports().readItem(text)),

  routes: (situation: SituationOf<"dolmenwood">, spell: wasm.Spell, mentor?: string): wasm.Routes =>
    ask(() => dolmenwoodPart.exports().routes(plain(situation), plain(spell), mentor)),

  legibleTo: (book: wasm.Book, languages: string[]): wasm.SpellKey[] =>
    ask(() => dolmenwoodPart.exports().legibleTo(plain(book), plain(languages))),

  resettle: (state: wasm.Studies, moved: wasm.Moved): wasm.Studies =>
    ask(() => dolmenwoodPart.exports().resettle(plain(state), plain(moved))),

  restate: (state: wasm.Studies, spells: wasm.Spell[]): wasm.Studies =>
    ask(() => dolmenwoodPart.exports().restate(plain(state), plain(spells))),
  volumes: (spells: wasm.Spell[], house: wasm.DolmenwoodHouseRules): wasm.Spell[][] =>
    ask(() => dolmenwoodPart.exports().volumes(plain(spells), plain(house))),
  bookWith: (
    title: string,
    book: wasm.Book,
    spell: wasm.Spell,
    house: wasm.DolmenwoodHouseRules,
  ): wasm.Book =>
    ask(() => dolmenwoodPart.exports().bookWith(title, plain(book), plain(spell), plain(house))),

  limits: (): wasm.DolmenwoodLimits => dolmenwoodPart.exports().limits(),
  rewritingTerms: (ranks: wasm.Rank[]): wasm.Terms =>
    ask(() => dolmenwoodPart.exports().rewritingTerms(plain(ranks))),
  isHarm: (before: number, after: number): boolean => dolmenwoodPart.exports().isHarm(before, after),

  repertoire: (level: number) => ask(() => dolmenwoodPart.exports().repertoire(level)),

  bonuses: (subject: wasm.Subject): wasm.Bonuses =>
    ask(() => dolmenwoodPart.exports().bonuses(plain(subject))),
};
