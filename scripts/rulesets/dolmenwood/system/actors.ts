/** An Adventurer's numbers. They are read as prepared: the stored modifier and slot counts are stale. */

import { field, integer, storedInteger } from "../../../adapters/fields";
import type { Data } from "../../../base/module";
import type { Purse } from "../../../core";
import type { DolmenwoodAdapter } from "../adapter";
import { RANKS } from "../facts";

const COINS = ["copper", "silver", "gold", "pellucidium"] as const;
const BANKED = "system.bankedGold";
const COPPER_IN_GOLD = 100;

const slotsPath = (rank: number) => `system.arcaneMagic.spellSlots.rank${rank}`;

function list(document: Actor | Item, path: string): unknown[] {
  const value = field(document, path);
  return Array.isArray(value) ? Array.from(value) : [];
}

export function level(actor: Actor): number {
  return integer(actor, "system.level", { min: 0, max: 255 });
}

function classItem(actor: Actor): Item | undefined {
  return actor.items.find((item) => (item.type as string) === "Class");
}

function purse(actor: Actor): Purse {
  const count = (coin: string) => storedInteger(actor, `system.coins.${coin}`, { min: 0, max: 2 ** 32 - 1 });
  const banked = field(actor, BANKED);
  return {
    copper: count("copper"),
    silver: count("silver"),
    gold: count("gold"),
    pellucidium: count("pellucidium"),
    banked: typeof banked === "number" ? Math.max(0, Math.round(banked * COPPER_IN_GOLD)) : null,
  };
}

export const character: DolmenwoodAdapter["character"] = (actor) => ({
  intelligence: integer(actor, "system.final.abilities.intelligence.mod"),
  hasClass: classItem(actor) !== undefined,
  languages: list(actor, "system.languages").filter((language) => typeof language === "string"),
  purse: purse(actor),
});

/** The class table's row for the actor's level. Tables stop at 15, and one of five ranks is holy. */
function classRow(actor: Actor): unknown[] {
  const item = classItem(actor);
  const table = item ? list(item, "system.spellProgression") : [];
  const row = table[Math.min(level(actor), table.length) - 1];
  return Array.isArray(row) && row.length === RANKS.length ? row : [];
}

export const slots: DolmenwoodAdapter["slots"] = (actor) => {
  const row = classRow(actor);
  return RANKS.map((rank) => ({
    rank,
    fromClass: Number(row[rank - 1]) || 0,
    max: integer(actor, `${slotsPath(rank)}.max`, { min: 0, max: 255 }),
    held: list(actor, `${slotsPath(rank)}.memorized`).map((id) => (id ? String(id) : null)),
  }));
};

export const writeSlots: DolmenwoodAdapter["writeSlots"] = (rank, held) => ({
  [`${slotsPath(rank)}.memorized`]: held,
});

export const writePurse: DolmenwoodAdapter["writePurse"] = (purse) => ({
  ...Object.fromEntries(COINS.map((coin) => [`system.coins.${coin}`, purse[coin]])),
  ...(typeof purse.banked === "number" && { [BANKED]: purse.banked / COPPER_IN_GOLD }),
});

export const writeLevel = (level: number): Data => ({ "system.level": level });
