/** The official NewEra system. */

import type { NeweraAdapter } from "../adapter";
import { character, isCharacter, onRest, write } from "./actors";
import { isBlankScript, isStored, remove, scriptItem, takeBlank } from "./gear";
import { scratch } from "./scratch";
import { actorSheet, itemSheet, redirectLearning } from "./sheets";
import { isSpell, officialId, spellFacts, spellForm, spellLevel } from "./spells";

export const neweraSol366: NeweraAdapter = {
  id: "newera-sol366",
  ruleset: "newera",
  ...{ character, isCharacter, onRest, write },
  ...{ isBlankScript, isStored, remove, scriptItem, takeBlank },
  ...{ scratch },
  ...{ actorSheet, itemSheet, redirectLearning },
  ...{ isSpell, officialId, spellFacts, spellForm, spellLevel },
};
