/** The official Dolmenwood system, from 1.7 to 2.x. Their differences are told by feature, never by version. */

import type { DolmenwoodDefinition } from "../adapter";
import { character, level, slots, writeLevel, writePurse, writeSlots } from "./actors";
import { onAddSpell, onSlotClick } from "./buttons";
import { date } from "./calendar";
import { hitPoints, onDeclaration, standingInitiative, writeDeclaration } from "./combat";
import { effects } from "./effects";
import { bookItem, hasInventory, stowed } from "./gear";
import { onRest } from "./resting";
import { scratch } from "./scratch";
import { actorSheet, itemSheet, onItemDrop, spellText } from "./sheets";
import { spellItem, spellLevel } from "./spells";

export const officialSystem: DolmenwoodDefinition = {
  apiVersion: 1,
  id: "dolmenwood",
  ruleset: "dolmenwood",
  // Holy spells, glamours and runes are other types, and none of our business.
  types: { actor: ["Adventurer"], spell: ["Spell"], gear: "Item" },
  paths: {
    spellLevel: "system.rank",
    spellRange: "system.range",
    spellDuration: "system.duration",
    spellDescription: "system.description",
    quantity: "system.quantity",
  },
  ...{ character, level, slots, writeLevel, writePurse, writeSlots },
  ...{ onSlotClick },
  ...{ hitPoints, onDeclaration, standingInitiative, writeDeclaration },
  ...{ effects },
  onSheetDrop(take) {
    onItemDrop(take);
    onAddSpell(take);
  },
  ...{ bookItem, hasInventory, stowed },
  ...{ date, onRest },
  ...{ scratch },
  ...{ actorSheet, itemSheet, spellText },
  ...{ spellItem, spellLevel },
};
