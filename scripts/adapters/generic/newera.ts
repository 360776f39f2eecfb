/** The adapter that a definition's data amounts to, under NewEra's rules. */

import type { NeweraChange } from "../../core";
import type { Data } from "../../module";
import type { NeweraAdapter } from "../adapter";
import type { NeweraAdapterDefinition } from "../definition";
import { common, gearItem, quantity } from "./common";
import { FACTS, FORMS } from "./facts";
import { Sheet } from "./sheet";

export function genericNewera(definition: NeweraAdapterDefinition): NeweraAdapter {
  const sheet = new Sheet(FACTS.newera, definition);
  const shared = common(definition, sheet);
  const isTyped = (name: string) => shared.typed.facts.some((fact) => fact.name === name);
  const follow = (actor: Actor, changes: NeweraChange[]): Data => {
    const honed = changes.find((change) => change.type === "skill");
    if (!honed || !isTyped(`${honed.form}Modifier`)) return {};
    const name = `${honed.form}Modifier` as const;
    return sheet.write(name, sheet.read(actor, name) + honed.after - honed.before);
  };
  return {
    ...shared,
    typed: { ...shared.typed, follow },
    ruleset: "newera",

    character: (actor) => ({
      intelligence: sheet.read(actor, "intelligence"),
      wisdom: sheet.read(actor, "wisdom"),
      casterLevel: sheet.read(actor, "casterLevel"),
      energy: { value: sheet.read(actor, "energy"), max: sheet.read(actor, "maxEnergy") },
      skills: FORMS.map((form) => ({
        form,
        level: sheet.read(actor, `${form}Level`),
        modifier: sheet.read(actor, `${form}Modifier`),
      })),
      classes: [{ class: sheet.read(actor, "class"), level: sheet.read(actor, "level") }],
      feats: {
        giftedStudent: sheet.read(actor, "giftedStudent"),
        mindfulness: sheet.read(actor, "mindfulness"),
        levelHeaded: sheet.read(actor, "levelHeaded"),
        fastReader: sheet.read(actor, "fastReader"),
      },
    }),

    write(change) {
      switch (change.type) {
        case "caster-level":
          return sheet.write("casterLevel", change.after);
        case "energy":
          return {
            ...sheet.write("energy", change.after.value),
            ...sheet.write("maxEnergy", change.after.max),
          };
        case "skill":
          return sheet.write(`${change.form}Level`, change.after);
      }
    },

    spellForm(spell) {
      const form = sheet.read(spell, "spellForm");
      return form === "none" ? null : form;
    },
    spellFacts: (spell) => ({
      rarity: sheet.read(spell, "spellRarity"),
      kind: sheet.read(spell, "spellKind"),
    }),

    spellSecrecy: () => "nothing",
    scriptItem: (description) => gearItem(definition, sheet, description),
    isBlankScript: () => false,
    takeBlank(item) {
      const left = quantity(sheet, item) - 1;
      return { one: sheet.write("quantity", 1), ...(left > 0 && { rest: sheet.write("quantity", left) }) };
    },
  };
}
