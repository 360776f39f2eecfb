import { count, flag, group, html, integer, list, number, text, words } from "./fields.ts";

const DURATIONS = ["permanent", "rounds", "turns", "hours", "days", "untilRest", "untilNextDay"];

const model = (fields: () => Data) =>
  class ItemDataModel extends foundry.abstract.TypeDataModel {
    static defineSchema(): Data {
      return { codexUuid: text(), ...fields() };
    }
  };

const change = () => ({
  target: text(),
  value: integer(0),
  effectType: text("numeric", { choices: ["numeric", "boolean"] }),
});

const gear = () => ({
  cost: count(),
  costDenomination: text("gp", { choices: ["cp", "sp", "gp", "pp"] }),
  quantity: integer(1, { min: 1 }),
  stackSize: integer(1, { min: 1 }),
  weightCoins: number(0, { min: 0 }),
  weightSlots: number(0, { min: 0 }),
  equipped: flag(),
  containerId: text(),
  notes: html(),
  statEffects: list(group({ ...change(), enabled: flag(true), condition: text("whenEquipped") })),
});

const spell = (ranks: number) => ({
  rank: integer(1, { min: 1, max: ranks }),
  range: text(),
  duration: text(),
  description: html(),
});

export const itemModels = () => ({
  Item: model(gear),
  Treasure: model(() => ({ ...gear(), effects: html(), banked: flag() })),
  Container: model(() => ({
    ...gear(),
    capacitySlots: integer(10),
    capacityCoins: integer(400),
    infiniteCapacity: flag(),
    ignoreEncumbrance: flag(),
  })),
  Spell: model(() => spell(6)),
  HolySpell: model(() => spell(5)),
  Kindred: model(() => ({ kindredId: text(), languages: words(["woldish"]) })),
  Class: model(() => ({
    classId: text(),
    requiredKindred: text(),
    spellType: text(),
    spellProgression: list(list(count())),
  })),
  Effect: model(() => ({
    ...change(),
    enabled: flag(true),
    subTarget: text(),
    additionalEffects: list(group({ ...change(), subTarget: text() })),
    duration: text("permanent", { choices: DURATIONS }),
    durationValue: integer(1, { min: 1 }),
    expiresAt: number(null, { nullable: true }),
  })),
});
