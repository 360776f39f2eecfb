/** NewEra: scripts, the trance, and learning by a roll. */

import { fn, type Schemas } from "../../adapters/schema";
import { say } from "../../base/words";
import type { SystemAdapter } from "../../contracts/adapter";
import type { Definition } from "../../contracts/definition";
import type { RulesetDescriptor } from "../../contracts/ruleset";
import type { NeweraAdapter } from "./adapter";
import { neweraPart } from "./core";
import { FACTS, FORMS } from "./facts";
import { genericAdapter } from "./generic-adapter";
import { integrate } from "./integrating";
import presets from "./presets.json";
import { rarityWord } from "./spell-words";
import { officialSystem } from "./system";

const members: Schemas<Omit<NeweraAdapter, "followHoning">, SystemAdapter> = {
  ...{ character: fn, write: fn, spellForm: fn, spellFacts: fn, spellSecrecy: fn },
  ...{ scriptItem: fn, isBlankScript: fn, takeBlank: fn, redirectLearning: fn },
  ...{ bookItem: fn, scriptLook: fn, isBlankBook: fn, isTranscribe: fn },
};

export const newera: RulesetDescriptor<"newera", NeweraAdapter> = {
  id: "newera",
  rules: neweraPart,
  builtIn: officialSystem,
  // TypeScript widens the strings of a JSON file. A test puts each through the schema instead.
  presets: presets as unknown as Definition[],
  facts: FACTS,
  members,
  pairs: [["character", "write"]],
  wiring: ["redirectLearning"],
  genericAdapter,
  integrate,
  labels: ({ level, form, rarity, variety }) => ({
    kind: variety === "enchantment" ? say("Facts.Kind.enchantment") : undefined,
    level: level === undefined ? undefined : say("Library.Window.Level", { value: level }),
    form: FORMS.filter((known) => known === form).map((known) => say(`NewEra.Form.${known}`))[0] ?? form,
    rarity: rarity === undefined ? undefined : rarityWord(rarity),
  }),
};
