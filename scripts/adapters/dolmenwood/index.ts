/** The official Dolmenwood system, from 1.7 to 2.x. Their differences are told by feature, never by version. */

import type { DolmenwoodAdapter } from "../adapter";
import { character, isCharacter, level, slots, writePurse, writeSlots } from "./actors";
import { onSlotClick } from "./buttons";
import { hitPoints, onDeclaration, standingInitiative, writeDeclaration } from "./combat";
import { onSheetDrop } from "./drops";
import { effectHolds, effectItem, hasEffects, writeEffect } from "./effects";
import {
  bookItem,
  hasInventory,
  isPlainItem,
  isStored,
  quantity,
  remove,
  stowed,
  writeQuantity,
} from "./gear";
import { onRest } from "./resting";
import { scratch } from "./scratch";
import { actorSheet, itemSheet } from "./sheets";
import { isSpell, officialId, spellItem, spellLevel, spellText } from "./spells";

export const dolmenwood: DolmenwoodAdapter = {
  id: "dolmenwood",
  ruleset: "dolmenwood",
  ...{ character, isCharacter, level, slots, writePurse, writeSlots },
  ...{ onSlotClick },
  ...{ hitPoints, onDeclaration, standingInitiative, writeDeclaration },
  ...{ effectHolds, effectItem, hasEffects, writeEffect },
  ...{ onSheetDrop },
  ...{ bookItem, hasInventory, isPlainItem, isStored, quantity, remove, stowed, writeQuantity },
  ...{ onRest },
  ...{ scratch },
  ...{ actorSheet, itemSheet },
  ...{ isSpell, officialId, spellItem, spellLevel, spellText },
};
