/** The adapter that a definition's data amounts to, under NewEra's rules. */

import { common, gearItem, quantity } from "../../adapters/common";
import { FactStore } from "../../adapters/fact-store";
import type { Wording } from "../../adapters/spell-fields";
import { choiceField, describing, numberField } from "../../adapters/spell-fields";
import type { Data } from "../../base/module";
import { say } from "../../base/words";
import type { Values } from "../../contracts/adapter";
import type { NeweraChange } from "../../core";
import { core } from "../../core";
import { withUpdates } from "../../foundry/flags";
import type { NeweraAdapter, NeweraDefinition } from "./adapter";
import { FACTS, FORMS } from "./facts";
import { LEVELS, rarities } from "./spell-words";

export function genericAdapter(definition: NeweraDefinition): NeweraAdapter {
  const store = new FactStore(FACTS, definition);
  const shared = common(definition, store);
  const isTyped = (name: string) => shared.typed.facts.some((fact) => fact.name === name);
  const followHoning = (actor: Actor, changes: NeweraChange[]): Data => {
    const honed = changes.find((change) => change.type === "skill");
    if (!honed || !isTyped(`${honed.form}Modifier`)) return {};
    const name = `${honed.form}Modifier` as const;
    return store.write(name, store.read(actor, name) + honed.after - honed.before);
  };
  return {
    ...shared,
    followHoning,
    ruleset: "newera",

    character: (actor) => ({
      intelligence: store.read(actor, "intelligence"),
      wisdom: store.read(actor, "wisdom"),
      casterLevel: store.read(actor, "casterLevel"),
      energy: { value: store.read(actor, "energy"), max: store.read(actor, "maxEnergy") },
      skills: FORMS.map((form) => ({
        form,
        level: store.read(actor, `${form}Level`),
        modifier: store.read(actor, `${form}Modifier`),
      })),
      classes: [{ class: store.read(actor, "class"), level: store.read(actor, "level") }],
      feats: {
        giftedStudent: store.read(actor, "giftedStudent"),
        mindfulness: store.read(actor, "mindfulness"),
        levelHeaded: store.read(actor, "levelHeaded"),
        fastReader: store.read(actor, "fastReader"),
      },
    }),

    write(change) {
      switch (change.type) {
        case "caster-level":
          return store.write("casterLevel", change.after);
        case "energy":
          return {
            ...store.write("energy", change.after.value),
            ...store.write("maxEnergy", change.after.max),
          };
        case "skill":
          return store.write(`${change.form}Level`, change.after);
      }
    },

    spellForm(spell) {
      const form = store.read(spell, "spellForm");
      return form === "none" ? null : form;
    },
    spellFacts: (spell) => ({
      rarity: store.read(spell, "spellRarity"),
      kind: store.read(spell, "spellKind"),
    }),

    spellSecrecy: () => "nothing",
    spellLayout() {
      const [type = ""] = definition.types.spell;
      const meanings = (fact: "spellForm" | "spellKind"): Wording[] => {
        const { options = [], print } = FACTS[fact].values as Values<string>;
        const words = Object.entries(definition.words?.[fact] ?? {});
        return options.map((option) => [
          option,
          print(option),
          ...words.flatMap(([own, ours]) => (ours === option ? own : [])),
        ]);
      };
      return {
        blank: withUpdates({ type, img: "icons/svg/aura.svg" }, store.write("spellLevel", 1)),
        fields: [
          numberField("level", store.storage("spellLevel"), LEVELS),
          choiceField("form", store.storage("spellForm"), meanings("spellForm")),
          choiceField("kind", store.storage("spellKind"), meanings("spellKind")),
          choiceField("rarity", store.storage("spellRarity"), rarities()),
        ],
        ...describing(type),
      };
    },
    scriptItem: (description) => gearItem(definition, store, description),
    bookItem: (description) => gearItem(definition, store, description),
    scriptLook: () => ({}),
    isBlankScript: () => false,
    isBlankBook: () => false,
    isTranscribe: ({ name }) => core.sameName(name, say("NewEra.Transcribe.Spell")),
    takeBlank(item) {
      const left = quantity(store, item) - 1;
      return { one: store.write("quantity", 1), ...(left > 0 && { rest: store.write("quantity", left) }) };
    },
  };
}
