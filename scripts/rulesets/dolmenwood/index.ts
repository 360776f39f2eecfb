/** Dolmenwood: spell books, projects that take downtime, memorising and casting. */

import * as v from "valibot";
import { exactly, fn, type Schemas } from "../../adapters/schema";
import { say } from "../../base/words";
import type { SystemAdapter } from "../../contracts/adapter";
import type { Definition } from "../../contracts/definition";
import type { RulesetDescriptor } from "../../contracts/ruleset";
import type { DolmenwoodAdapter } from "./adapter";
import { dolmenwoodPart } from "./core";
import { FACTS } from "./facts";
import { genericAdapter } from "./generic-adapter";
import { integrate } from "./integrating";
import presets from "./presets.json";
import { officialSystem } from "./system";

const members: Schemas<DolmenwoodAdapter, SystemAdapter> = {
  ...{ character: fn, writePurse: fn, level: fn, slots: fn, writeSlots: fn, hitPoints: fn },
  ...{ spellItem: fn, spellText: fn, bookItem: fn, isPlainItem: fn, quantity: fn, writeQuantity: fn },
  ...{ onSheetDrop: fn, onSlotClick: fn, onDeclaration: fn, writeDeclaration: fn, standingInitiative: fn },
  writeLevel: fn,
  effects: exactly({ available: fn, item: fn, write: fn, holds: fn, saveTarget: v.optional(fn) }),
};

export const dolmenwood: RulesetDescriptor<"dolmenwood", DolmenwoodAdapter> = {
  id: "dolmenwood",
  rules: dolmenwoodPart,
  builtIn: officialSystem,
  // TypeScript widens the strings of a JSON file. A test puts each through the schema instead.
  presets: presets as unknown as Definition[],
  facts: FACTS,
  members,
  pairs: [
    ["character", "writePurse"],
    ["slots", "writeSlots"],
    ["quantity", "writeQuantity"],
  ],
  wiring: ["onSheetDrop", "onSlotClick", "onDeclaration"],
  genericAdapter,
  integrate,
  labels: ({ level }) => ({
    level: level === undefined ? undefined : say("Dolmenwood.Rank.Value", { value: level }),
  }),
};
