/** The sample world's scripts, in the form in which Scriptorium stores them. */

import type { Data } from "../protocol.ts";
import { SPELLS } from "./newera-spells.ts";

type Spell = (typeof SPELLS)[keyof typeof SPELLS];

function script({ _id, ...spell }: Spell, key: string, form: string | null, kind: string): Data {
  const { name, system } = spell;
  const stored = (value: Data) => JSON.stringify({ version: 1, ...value });
  const facts = { key, name, level: system.level, rarity: system.rarity, form, kind };
  const id = _id.replace("CASPER", "script");
  return {
    _id: id,
    name: `Script: ${name}`,
    type: "Item",
    img: "systems/newera-sol366/resources/scroll-unfurled.png",
    system: { casperObjectId: "", quantity: 1 },
    flags: {
      scriptorium: {
        script: stored({
          id,
          spell: facts,
          complete: true,
          legible: true,
          difficulty: null,
          minutes: null,
          secrecy: "nothing",
        }),
        spells: stored({ spells: { [key]: { ...spell, flags: { scriptorium: { key: stored({ key }) } } } } }),
      },
    },
  };
}

export const SCRIPTS = {
  thimbleSpark: script(SPELLS.thimbleSpark, "newera:204daa18eee279bc", "elemental", "cantrip"),
  paperLanternMirage: script(SPELLS.paperLanternMirage, "newera:dd76c1a827cfa8f9", "psionic", "standard"),
  readTheDust: script(SPELLS.readTheDust, "newera:5678fd9a2063b6c6", "psionic", "long"),
  countToThree: script(SPELLS.countToThree, "newera:74f784ff1fc85664", null, "enchantment"),
};
