/**
 * A sample system with the data paths, class names and selectors that a module meets in newera-sol366 0.16.27.
 * Where the two disagree, the real one is right.
 */

import { NewEraActor } from "./actor.ts";
import { NewEraActorSheet } from "./actor-sheet.ts";
import { NEWERA, SYSTEM_ID, template } from "./config.ts";
import { api } from "./foundry.ts";
import { NewEraItem } from "./item.ts";
import { NewEraItemSheet } from "./item-sheet.ts";

const PARTS = ["abilities", "actions", "backpack", "magic", "stats"];

Hooks.once("init", () => {
  game.newera = { NewEraActor, NewEraItem };
  CONFIG.NEWERA = NEWERA;
  CONFIG.Actor.documentClass = NewEraActor;
  CONFIG.Item.documentClass = NewEraItem;

  api.Actors.unregisterSheet("core", api.ActorSheet);
  api.Actors.registerSheet(SYSTEM_ID, NewEraActorSheet, { makeDefault: true });
  api.Items.unregisterSheet("core", api.ItemSheet);
  api.Items.registerSheet(SYSTEM_ID, NewEraItemSheet, { makeDefault: true });

  return api.loadTemplates(PARTS.map((part) => template(`parts/${part}`)));
});
