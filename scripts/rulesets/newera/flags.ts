import * as v from "valibot";
import { coreFlag, stateFlag } from "../../engine/spells/keyed-flags";
import { ownFlag } from "../../foundry/flags";
import { neweraCore } from "./core";

/** On a character. */
export const meditation = stateFlag("newera");

/** On a script, and on a chat message that shows one. */
export const script = coreFlag("script", neweraCore.readScript);

/** On a spell book. */
export const scriptBook = coreFlag("scripts", neweraCore.readBook);

/** On a chat message that shows a script. `name` and `item`, a UUID, are those of the script's item. */
export const shown = ownFlag("shown", 1, {
  name: v.string(),
  item: v.optional(v.string()),
  withdrawn: v.boolean(),
});
