/** The official NewEra system. */

import type { NeweraDefinition } from "../adapter";
import { character, PLAYER_CHARACTER, write } from "./actors";
import {
  bookItem,
  isBlankBook,
  isBlankScript,
  isStored,
  remove,
  scriptItem,
  scriptLook,
  takeBlank,
} from "./gear";
import { spellLayout } from "./layout";
import { onRest } from "./resting";
import { scratch } from "./scratch";
import { actorSheet, itemSheet, redirectLearning } from "./sheets";
import { isTranscribe, officialId, spellFacts, spellForm, spellLevel, spellSecrecy } from "./spells";

export const officialSystem: NeweraDefinition = {
  apiVersion: 1,
  id: "newera-sol366",
  ruleset: "newera",
  types: { actor: [PLAYER_CHARACTER, "Non-Player Character"], spell: ["Spell", "Enchantment"], gear: "Item" },
  ...{ character, write },
  ...{ isBlankScript, isStored, remove, scriptItem, takeBlank },
  ...{ bookItem, isBlankBook, isTranscribe, scriptLook },
  ...{ onRest },
  ...{ scratch },
  ...{ actorSheet, itemSheet, redirectLearning },
  ...{ officialId, spellFacts, spellForm, spellLayout, spellLevel, spellSecrecy },
};
