import { GEAR_TYPES } from "./config.ts";

export interface Change {
  target: string;
  value: number;
  effectType: "numeric" | "boolean";
}

/** The fields that this system reads. Each type of item has only some of them. */
export interface ItemData extends Change {
  quantity: number;
  cost: number;
  weightCoins: number;
  equipped: boolean;
  containerId: string;
  statEffects: (Change & { enabled: boolean; condition: string })[];
  notes: string;
  rank: number;
  description: string;
  classId: string;
  spellType: string;
  spellProgression: number[][];
  enabled: boolean;
  additionalEffects: Change[];
  duration: string;
  durationValue: number;
  expiresAt: number | null;
}

export class DolmenItem extends Item {
  declare system: ItemData;
}

export const isGear = ({ type }: DolmenItem) => GEAR_TYPES.includes(type);
