/** The facts that NewEra's rules need of a sheet, by the names that a definition's `paths` gives them. */

import { ability, each, gearFacts, levels, ofCharacter, ofSpell, writable } from "../../adapters/facts";
import { modifier, oneOf, whole, yesOrNo } from "../../adapters/values";
import { say } from "../../base/words";
import type { Fact, FactName } from "../../contracts/adapter";
import type { Class, Form, Kind } from "../../core";

export const FORMS = ["elemental", "divine", "physical", "psionic", "spectral", "temporal"] satisfies Form[];

// biome-ignore format: a list of words
const CLASSES = [
  "other", "artificer", "chanter", "delver", "guardian", "investigator", "magus",
  "mercenary", "ranger", "researcher", "sage", "scholar", "witch",
] satisfies Class[];

// biome-ignore format: a list of words
const KINDS = [
  "cantrip", "quick", "standard", "concentrated", "channeled", "long", "ritual", "enchantment",
] satisfies Kind[];

const energy = writable(ofCharacter(whole(-1_000_000, 1_000_000)));

export const FACTS = {
  intelligence: ability,
  wisdom: ability,
  class: ofCharacter(
    oneOf(CLASSES, (option) => say(`Facts.Class.${option}`), { initial: "other", otherwise: "other" }),
  ),
  level: ofCharacter(levels),
  casterLevel: writable(ofCharacter(whole(0, 10))),
  energy,
  maxEnergy: energy,
  mindfulness: ofCharacter(whole(0, 255)),
  ...each(
    FORMS.map((form) => `${form}Level` as const),
    writable(ofCharacter(whole(0, 10))),
  ),
  ...each(
    FORMS.map((form) => `${form}Modifier` as const),
    ofCharacter(modifier(99)),
  ),
  ...each(["giftedStudent", "levelHeaded", "fastReader"], ofCharacter(yesOrNo)),
  spellLevel: ofSpell("spellLevel", levels),
  spellForm: ofSpell(
    "spellForm",
    oneOf(["none", ...FORMS], (option) => say(`NewEra.Form.${option}`), {
      initial: "none",
      otherwise: "none",
    }),
  ),
  spellRarity: ofSpell("spellFacts", whole(0, 8, 1)),
  spellKind: ofSpell(
    "spellFacts",
    oneOf(KINDS, (option) => say(`Facts.Kind.${option}`), { initial: "standard" }),
  ),
  ...gearFacts,
} satisfies Partial<Record<FactName, Fact>>;
