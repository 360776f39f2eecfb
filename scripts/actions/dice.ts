/** Foundry rolls the dice, so that 3D and physical dice work. The core sees only their faces. */

import type { Dice } from "../core";

import { evaluated } from "../foundry/rolls";
import { refusal } from "../refused";

export async function rollDice({ sides, keep }: Dice, modifier: number, blind: boolean): Promise<Roll> {
  const dice = { only: `1d${sides}`, higher: `2d${sides}kh`, lower: `2d${sides}kl` }[keep];
  const formula = modifier === 0 ? dice : `${dice} ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}`;
  const roll = await evaluated(formula, { allowInteractive: !blind }).catch(() => undefined);
  if (!roll) throw refusal("no-roll");
  return roll;
}

/** Every face, the dropped one included: the core chooses which counts. */
export function facesOf(roll: Roll): number[] {
  return roll.dice.flatMap((die) => die.results.filter((face) => !face.rerolled).map((face) => face.result));
}
