/** Foundry rolls the dice, so that 3D and physical dice work. The core sees only their faces. */

import { refusal } from "../../base/refused";
import type { Dice, Progress, RecordOf } from "../../core";
import { showDice } from "../../foundry/dice-so-nice";

import { evaluated } from "../../foundry/rolls";
import { addressOf } from "../cards/audience";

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

/** The dice of one action. If it is judged again, each check that is still the same keeps its roll. */
export class Throws {
  readonly #made: { terms: string; roll: Roll; shown: boolean }[] = [];

  /** Rolls whatever `judge` needs until it is done, and shows the dice. */
  async play(judge: (faces: number[][]) => Promise<Progress<RecordOf>>) {
    for (let count = 0; ; ) {
      const used = this.#made.slice(0, count);
      const rolls = used.map(({ roll }) => roll);
      const faces = rolls.map(facesOf);
      const progress = await judge(faces);
      if (progress.type === "needs") {
        const { check, modifier, audience } = progress;
        const terms = JSON.stringify([check.dice, modifier]);
        if (this.#made[count]?.terms !== terms) {
          const roll = await rollDice(check.dice, modifier, addressOf(audience).blind);
          this.#made[count] = { terms, roll, shown: false };
        }
        count++;
        continue;
      }
      const unshown = used.filter(({ shown }) => !shown);
      if (unshown.length === 0) return { done: progress, rolls, faces };
      for (const one of unshown) one.shown = true;
      await showDice(
        unshown.map(({ roll }) => roll),
        addressOf(progress.record.audience),
      );
      // The actor may have changed while they rolled.
      count = 0;
    }
  }
}
