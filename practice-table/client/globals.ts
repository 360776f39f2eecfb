/** The names that Foundry gives to game systems and modules. */
import type { DocumentName, Generation } from "../protocol";
import { applicationGlobals } from "./apps";
import { CONFIG } from "./core/config";
import { CONST } from "./core/constants";
import { defineDeprecated } from "./core/deprecation";
import { game } from "./core/game";
import { Hooks } from "./core/hooks";
import { extendPrimitives } from "./core/primitives";
import * as utils from "./core/utils";
import * as fields from "./data/fields";
import { DataModel, TypeDataModel } from "./data/model";
import { ForcedDeletion, ForcedReplacement } from "./data/operators";
import { Roll } from "./dice/roll";
import * as terms from "./dice/terms";
import { applyVisibility } from "./dice/visibility";
import * as all from "./documents";
import { canvas, ui } from "./ui";
import { CombatTracker } from "./ui/combat-tracker";
import { Token, TokenRuler } from "./ui/token";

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

const getDocumentClass = (name: DocumentName) => CONFIG[name].documentClass;

export function exposeGlobals(generation: Generation): void {
  extendPrimitives();
  CONFIG.Dice.rolls.push(Roll);
  CONFIG.ui.combat = CombatTracker;
  for (const documentClass of Object.values(documents)) {
    const config = { documentClass, dataModels: {}, typeLabels: {}, sheetClasses: {} };
    Object.assign(CONFIG, { [documentClass.documentName]: config });
  }
  const { foundry, moved, ...applications } = applicationGlobals(generation, { DocumentSheetConfig });
  const { saveDataToFile, readTextFromFile, escapeHTML, objectsEqual, ...common } = utils;
  const files = { saveDataToFile, readTextFromFile };
  const namespace = {
    ...foundry,
    abstract: { DataModel, Document, DocumentCollection, TypeDataModel },
    ...(generation >= 13 && { canvas: { placeables: { Token, tokens: { TokenRuler } } } }),
    data: { fields, ...(generation >= 14 && { operators: { ForcedDeletion, ForcedReplacement } }) },
    dice: { terms },
    documents: generation >= 13 ? { ...documents, collections } : {},
    utils: {
      ...common,
      ...(generation >= 13 && { ...files, escapeHTML }),
      ...(generation >= 14 && { equals: objectsEqual }),
    },
  };
  Object.assign(globalThis, {
    ...{ CONFIG, CONST, Hooks, Roll, canvas, fromUuid, fromUuidSync, game, getDocumentClass, ui },
    ...applications,
    ...documents,
    ...(generation >= 14 && { _del: new ForcedDeletion(), _replace: ForcedReplacement.create }),
    foundry: namespace,
  });
  if (generation >= 14) Object.assign(documents.ChatMessage, { applyMode: applyVisibility });

  if (generation === 12) defineDeprecated(globalThis, { ...common, objectsEqual }, 12);
  defineDeprecated(globalThis, { ...moved, ...collections, ...files, Token }, 13);
  defineDeprecated(namespace.utils, { objectsEqual }, 14);
  defineDeprecated(documents.ChatMessage, { applyRollMode: applyVisibility }, 14);
  defineDeprecated(CONST, { DICE_ROLL_MODES: CONST.DICE_ROLL_MODES }, 14);
}
