/** NewEra's part of the WASM. */

import type { Worded } from "../../base/words";
import type { SituationOf } from "../../core";
import { ask, plain } from "../../core";
import { Part } from "../../core/parts";
import * as wasm from "../../generated/newera.js";
import file from "../../generated/newera.wasm";

declare module "../../core" {
  interface Rulesets {
    newera: {
      character: wasm.NeweraCharacter;
      house: wasm.NeweraHouseRules;
      state: wasm.Meditation;
      command: wasm.NeweraCommand;
      change: wasm.NeweraChange;
      event: wasm.NeweraEvent;
      view: wasm.NeweraView;
    };
  }
}

export type CardKeys = Worded<
  | `Refusal.${wasm.NeweraRefusal["code"]}`
  | `Value.${wasm.NeweraValue}`
  | `Reason.${wasm.Reason}`
  | `Modifier.${wasm.Form}`
  | `NewEra.TranceEnd.${wasm.TranceEnd}`
>;

export const neweraPart = new Part(file, wasm);

export const neweraCore = {
  limits: (): wasm.NeweraLimits => neweraPart.exports().limits(),
  readScript: (text: string): wasm.Script => ask(() => neweraPart.exports().readItem(text)),

  readBook: (text: string): wasm.ScriptBook => ask(() => neweraPart.exports().readBook(text)),

  plan: (situation: SituationOf<"newera">, scripts: string[]): wasm.Plan =>
    ask(() => neweraPart.exports().plan(plain(situation), plain(scripts))),

  newScript: (id: string, spell: wasm.SpellFacts): wasm.Script =>
    ask(() => neweraPart.exports().newScript(id, plain(spell))),

  scriptTerms: (script: wasm.Script): wasm.ScriptTerms =>
    ask(() => neweraPart.exports().scriptTerms(plain(script))),

  scriptSight: (title: string, script: wasm.Script, gm: boolean): wasm.ScriptSight =>
    ask(() => neweraPart.exports().scriptSight(title, plain(script), gm)),

  scriptWords: (sight: wasm.ScriptSight): wasm.ScriptWords =>
    ask(() => neweraPart.exports().scriptWords(neweraPart.common(), plain(sight))),

  scriptCard: (sight: wasm.ScriptSight, withdrawn: boolean): string =>
    ask(() => neweraPart.exports().scriptCard(neweraPart.common(), plain(sight), withdrawn)),
};
