/** Seeded choices, dice and ids. */
import { CONFIG } from "./globals.ts";

/** Mulberry32. */
function generator(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

let uniform = generator(0);

/** Each use has a stream of its own, so that one more id in the product changes no choice and no die. */
export function seedAll(seed: number): void {
  const seeds = generator(seed);
  const stream = () => generator(Math.floor(seeds() * 2 ** 32));
  uniform = stream();
  CONFIG.Dice.randomUniform = stream();
  const ids = stream();
  Object.assign(crypto, {
    getRandomValues(array: Uint8Array | Uint32Array) {
      for (const index of array.keys()) array[index] = ids() * 2 ** 32;
      return array;
    },
  });
}

export const happens = (chance: number) => uniform() < chance;

export const pick = <T>(options: readonly T[]): T | undefined =>
  options[Math.floor(uniform() * options.length)];

export function pickWeighted<T>(options: readonly T[], weight: (option: T) => number): T | undefined {
  let left = uniform() * options.reduce((sum, option) => sum + weight(option), 0);
  return options.find((option) => {
    left -= weight(option);
    return left < 0;
  });
}
