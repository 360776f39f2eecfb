/** NewEra's part of the WASM. */

import { json, unwrap } from "../../core";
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

export const neweraPart = new Part(file, wasm);

export const neweraCore = {
  readScript: (text: string): wasm.Script => unwrap(neweraPart.exports().readItem(text)),

  newScript: (id: string, spell: wasm.SpellFacts): wasm.Script =>
    unwrap(neweraPart.exports().newScript(id, json(spell))),

  scriptTerms: (script: wasm.Script): wasm.ScriptTerms =>
    unwrap(neweraPart.exports().scriptTerms(json(script))),

  scriptSight: (title: string, script: wasm.Script, gm: boolean): wasm.ScriptSight =>
    unwrap(neweraPart.exports().scriptSight(title, json(script), gm)),

  scriptWords(sight: wasm.ScriptSight): { name: string; title: string; terms: string } {
    const reply = neweraPart.exports().scriptWords(neweraPart.common(), json(sight));
    const [name, title, terms] = unwrap<[string, string, string]>(reply);
    return { name, title, terms };
  },

  scriptCard: (sight: wasm.ScriptSight, withdrawn: boolean): string =>
    unwrap(neweraPart.exports().scriptCard(neweraPart.common(), json(sight), withdrawn)),
};
