import type { DolmenActor } from "./actor.ts";
import { ABILITIES, COINS, MAGIC, recordOf, SAVES, type SpellType } from "./config.ts";
import { bonus } from "./effects.ts";
import { count, flag, group, integer, number, text, words } from "./fields.ts";

/** The lowest score for each modifier from -2 to +3. */
const MODIFIER_STEPS = [4, 6, 9, 13, 16, 18];
export const modifierOf = (score: number) => MODIFIER_STEPS.filter((step) => score >= step).length - 3;

interface Magic {
  enabled: boolean;
  spellSlots: Record<string, { max: number; memorized: (string | null | undefined)[] }>;
}

const purse = () => group(recordOf(COINS, count));

function magic(ranks: number) {
  const keys = Array.from({ length: ranks + 1 }, (_, rank) => `rank${rank}`);
  return group({
    enabled: flag(),
    spellSlots: group(recordOf(keys, () => group({ max: count(), memorized: words() }))),
  });
}

export class CreatureDataModel extends foundry.abstract.TypeDataModel {
  declare readonly parent: DolmenActor;
  declare level: number;
  declare hp: { value: number; max: number };
  declare ac: number;
  declare saves: Record<string, number>;

  static defineSchema(): Data {
    return {
      level: integer(1, { min: 1, max: 15 }),
      hp: group({ value: integer(10, { min: 0 }), max: integer(10, { min: 1 }) }),
      ac: integer(10, { min: 0 }),
      saves: group(recordOf(SAVES, () => integer(10, { min: 2, max: 19 }))),
    };
  }
}

export class HorseDataModel extends CreatureDataModel {
  static override defineSchema(): Data {
    return { ...CreatureDataModel.defineSchema(), coins: purse() };
  }
}

export class AdventurerDataModel extends CreatureDataModel {
  declare class: string;
  declare attack: number;
  declare exhaustion: number;
  declare languages: string[];
  declare abilities: Record<string, { score: number; mod: number }>;
  declare arcaneMagic: Magic;
  declare holyMagic: Magic;
  /** The statistics with every bonus applied. The actor sets them. */
  declare final: Data & { hp: { max: number } };

  static override defineSchema(): Data {
    const ability = () => group({ score: integer(10, { min: 3, max: 18 }), mod: integer(0) });
    return {
      ...CreatureDataModel.defineSchema(),
      class: text("fighter"),
      kindred: text("human"),
      attack: integer(0),
      exhaustion: integer(0, { min: -4, max: 0 }),
      xp: group({ value: count() }),
      abilities: group(recordOf(ABILITIES, ability)),
      languages: words(["woldish"]),
      coins: purse(),
      bankedGold: number(0, { min: 0 }),
      arcaneMagic: magic(MAGIC.arcane.ranks),
      holyMagic: magic(MAGIC.holy.ranks),
    };
  }

  prepareDerivedData(): void {
    for (const ability of Object.values(this.abilities)) ability.mod = modifierOf(ability.score);
    this.#prepareSlots("arcane");
    this.#prepareSlots("holy");
  }

  /** Without a class table, bonuses are added to the stored maximum. */
  #prepareSlots(type: SpellType): void {
    const { path, ranks, classes } = MAGIC[type];
    const { classId = this.class, spellType, spellProgression } = this.parent.getClassItem()?.system ?? {};
    this[path].enabled =
      classes.some((id) => id === classId) || spellType === type || bonus(this.parent, `magic.${type}`) > 0;
    if (!this[path].enabled) return;
    const row = spellProgression?.[this.level - 1];
    for (const [rank, [key, slots]] of Object.entries(this[path].spellSlots).entries()) {
      const granted = row?.length === ranks ? row[rank - 1] : undefined;
      slots.max = Math.max(0, (granted ?? slots.max) + bonus(this.parent, `magic.${type}Slots.${key}`));
    }
  }
}
