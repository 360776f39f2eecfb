/**
 * A sample system with the data paths, class names and selectors that a module meets in dolmenwood 2.x.
 * Where the two disagree, the real one is right.
 */

import { DolmenActor } from "./actor.ts";
import { AdventurerDataModel, CreatureDataModel, HorseDataModel } from "./actor-models.ts";
import { DolmenCreatureSheet, DolmenHorseSheet, DolmenSheet } from "./actor-sheets.ts";
import { DolmenCombat, DolmenCombatant } from "./combat.ts";
import { SYSTEM_ID } from "./config.ts";
import { watchEffects } from "./effects.ts";
import { DolmenItem } from "./item.ts";
import { itemModels } from "./item-models.ts";
import { DolmenItemSheet } from "./item-sheet.ts";
import { registerThemes } from "./theme.ts";
import { DolmenCombatTracker } from "./tracker.ts";

const ACTOR_MODELS = { Adventurer: AdventurerDataModel, Creature: CreatureDataModel, Horse: HorseDataModel };
const ACTOR_SHEETS = { Adventurer: DolmenSheet, Creature: DolmenCreatureSheet, Horse: DolmenHorseSheet };

Hooks.once("init", async () => {
  // Every module's `init` runs during this wait, and the data models that it registers are lost below.
  // The real system fetches files here, in a race with the world's loading. A bundled file always wins it.
  CONFIG.DOLMENWOOD = (await import("../config.json")).default;

  Object.assign(CONFIG.Actor, { documentClass: DolmenActor, dataModels: { ...ACTOR_MODELS } });
  Object.assign(CONFIG.Item, { documentClass: DolmenItem, dataModels: itemModels() });
  CONFIG.Combat.documentClass = DolmenCombat;
  CONFIG.Combatant.documentClass = DolmenCombatant;
  CONFIG.ui.combat = DolmenCombatTracker;

  for (const [type, sheet] of Object.entries(ACTOR_SHEETS))
    foundry.documents.collections?.Actors.registerSheet("dolmen", sheet, {
      types: [type],
      makeDefault: true,
    });
  foundry.documents.collections?.Items.registerSheet("dolmen", DolmenItemSheet, { makeDefault: true });

  game.settings.register(SYSTEM_ID, "rerollInitiative", {
    name: "Initiative in each new round",
    scope: "world",
    config: true,
    type: String,
    default: "reset",
    choices: { keep: "Keep it", reset: "Clear it", reroll: "Roll it again" },
  });
  registerThemes();
  watchEffects();
  game.dolmenwood = { isReady: false };
});

Hooks.once("ready", () => {
  game.dolmenwood = { isReady: true };
  Hooks.callAll("dolmenwood.ready", game.dolmenwood);
});
