/** What the memorising dialog suggests for each slot. The rules judge the result. */

import type { RankView, SpellKey } from "../../../core";

/** For each rank that has slots, what each slot is to hold. */
export type SlotChoices = (SpellKey | null)[][];

const heldIn = ({ held }: RankView) => held.map((spell) => spell?.key ?? null);

export function asHeld(ranks: RankView[]): SlotChoices {
  return ranks.map(heldIn);
}

export function spellsIn(choices: SlotChoices): SpellKey[] {
  return choices.flat().filter((key) => key !== null);
}

/** One more copy of a spell: in an empty slot, or else in place of another spell. */
export function withAnother(ranks: RankView[], key: SpellKey, rank: number): SlotChoices {
  return ranks.map((view) => {
    const seats = heldIn(view);
    const at = seats.includes(null) ? seats.indexOf(null) : seats.findLastIndex((held) => held !== key);
    return view.rank === rank && at >= 0 ? seats.with(at, key) : seats;
  });
}

/** As near to `wanted` as the slots and the books to hand allow. A copy that is held keeps its slot. */
export function repeating(ranks: RankView[], wanted: SpellKey[]): SlotChoices {
  return ranks.map((view) => {
    const seats = heldIn(view);
    const missing = [...wanted];
    const spare: number[] = [];
    for (const [at, key] of seats.entries()) {
      if (key && missing.includes(key)) missing.splice(missing.indexOf(key), 1);
      else spare.push(at);
    }
    const toHand = missing.filter((key) => view.choices.some((spell) => spell.key === key));
    const emptyFirst = spare.toSorted((a, b) => Number(seats[a] !== null) - Number(seats[b] !== null));
    return seats.map((held, at) => toHand[emptyFirst.indexOf(at)] ?? held);
  });
}
