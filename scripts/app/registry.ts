/** The only shared file that names a game. */

import type { RulesetDescriptor } from "../contracts/ruleset";
import { dolmenwood } from "../rulesets/dolmenwood";
import { newera } from "../rulesets/newera";

export const RULESETS: RulesetDescriptor[] = [newera, dolmenwood];
