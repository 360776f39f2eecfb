/** Effect items, which came after 1.7. The system sums them all, and deletes those that expire. */

import { field, integer } from "../../../adapters/fields";
import type { Data } from "../../../base/module";
import type { Statistic, Total } from "../../../core";
import type { Effects } from "../adapter";

const TARGETS: Record<Statistic, string> = {
  "armour-class": "ac",
  attack: "attack",
  damage: "damage",
  saves: "saves.all",
  doom: "saves.doom",
  ray: "saves.ray",
  hold: "saves.hold",
  blast: "saves.blast",
  spell: "saves.spell",
  "magic-resistance": "magicResistance",
  speed: "speed",
};

interface Part {
  target: string;
  value: number;
  effectType: string;
}

/** A save is a number to reach, so it gets better by going down. */
function partOf({ statistic, amount }: Total): Part {
  const target = TARGETS[statistic];
  return { target, value: target.startsWith("saves.") ? -amount : amount, effectType: "numeric" };
}

function available(): boolean {
  return "Effect" in CONFIG.Item.dataModels;
}

function item(): Data {
  return { type: "Effect", img: "icons/svg/aura.svg", system: { enabled: true, duration: "permanent" } };
}

const write: Effects["write"] = (totals) => {
  const [first, ...additionalEffects] = totals.map(partOf);
  const fields = Object.entries({ ...first, additionalEffects });
  return Object.fromEntries(fields.map(([name, value]) => [`system.${name}`, value]));
};

const holds: Effects["holds"] = (effect, totals) => {
  const system = field(effect, "system") as Part & { additionalEffects?: Part[] };
  const summary = (parts: Part[]) => parts.map((part) => [part.target, part.value, part.effectType]).join();
  return summary([system, ...(system.additionalEffects ?? [])]) === summary(totals.map(partOf));
};

export const effects: Effects = {
  available,
  item,
  write,
  holds,
  saveTarget: (actor) => integer(actor, "system.final.saves.spell"),
};
