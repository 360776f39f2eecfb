/** The names that Foundry gives to game systems and modules. */
import type { Generation } from "../protocol";
import { applicationGlobals } from "./apps";
import { CONFIG } from "./core/config";
import { CONST } from "./core/constants";
import { game } from "./core/game";
import { Hooks } from "./core/hooks";
import { extendPrimitives } from "./core/primitives";
import * as utils from "./core/utils";
import * as fields from "./data/fields";
import { DataModel, TypeDataModel } from "./data/model";
import { Roll } from "./dice/roll";
import * as terms from "./dice/terms";
import { applyVisibility } from "./dice/visibility";
import * as all from "./documents";
import { canvas, ui } from "./ui";
import { CombatTracker } from "./ui/combat-tracker";

const { Document, DocumentSheetConfig, DocumentCollection, fromUuid, fromUuidSync, ...rest } = all;
const {
  Actors,
  CombatEncounters,
  Items,
  Scenes,
  Users,
  WorldCollection,
  CompendiumCollection,
  ...documents
} = rest;
const collections = { Actors, CombatEncounters, Items, Scenes, Users, WorldCollection, CompendiumCollection };

export function exposeGlobals(generation: Generation): void {
  extendPrimitives();
  CONFIG.Dice.rolls.push(Roll);
  CONFIG.ui.combat = CombatTracker;
  for (const documentClass of Object.values(documents)) {
    const config = { documentClass, dataModels: {}, typeLabels: {}, sheetClasses: {} };
    Object.assign(CONFIG, { [documentClass.documentName]: config });
  }
  Object.assign(documents.ChatMessage, {
    [generation < 14 ? "applyRollMode" : "applyMode"]: applyVisibility,
  });

  const { foundry, ...applications } = applicationGlobals(generation);
  Object.assign(globalThis, {
    ...{ CONFIG, CONST, DocumentSheetConfig, Hooks, Roll, canvas, fromUuid, fromUuidSync, game, ui },
    ...applications,
    ...collections,
    ...documents,
    // Foundry 12 is the last to have its utilities as globals.
    ...(generation === 12 && utils),
    foundry: {
      ...foundry,
      abstract: { DataModel, Document, DocumentCollection, TypeDataModel },
      data: { fields },
      dice: { terms },
      documents: generation === 12 ? {} : { ...documents, collections },
      utils,
    },
  });
}
