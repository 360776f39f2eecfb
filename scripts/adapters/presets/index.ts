/** Definitions that the set-up offers, one for each ruleset. docs/other-systems.md says what each was checked against. */

import type { Definition } from "../definition";
import dnd5e from "./dnd5e.json";
import ose from "./ose.json";
import worldbuilding from "./worldbuilding.json";

/** TypeScript widens the strings of a JSON file. A test puts each through the schema instead. */
export const presets = [...dnd5e, ...ose, ...worldbuilding] as Definition[];
