import * as v from "valibot";
import { coreFlag, ownFlag } from "../../flags";

/** On a character. */
export const meditation = coreFlag("newera");

/** On a script, and on a chat message that shows one. */
export const script = coreFlag("script");

/** On a chat message that shows a script. `name` and `item`, a UUID, are those of the script's item. */
export const shown = ownFlag("shown", 1, {
  name: v.string(),
  item: v.optional(v.string()),
  withdrawn: v.boolean(),
});
