/** The documents on which the set-up tries its paths. */

import type { Bearer } from "../../contracts/adapter";
import type { Definition } from "../../contracts/definition";
import { copies } from "../../engine/spells/copies";
import { hasFlag } from "../../foundry/flags";

export type Sample = Actor | Item;

/** Enough to find a telling one in. */
const MOST_SAMPLES = 100;
const DEEPEST_PATH = 6;

/** The players' characters come first, and then what they and the sidebar hold. */
export function samplesOf(bearer: Bearer, types: Definition["types"]): Sample[] {
  const actors = game.actors.contents.toSorted((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner));
  const items = () =>
    [...game.items, ...actors.flatMap((actor) => actor.items.contents)].filter(
      (item) => !hasFlag(item, copies.name),
    );
  const all: Sample[] = bearer === "actor" ? actors : items();
  return all.filter(({ type }) => [types[bearer]].flat().includes(type)).slice(0, MOST_SAMPLES);
}

/** The paths of a sample's plain values and lists, to suggest while typing. */
export function pathsIn(sample: Sample): string[] {
  const seen = new Set<unknown>([sample]);
  const walk = (value: unknown, keys: string[]): string[] => {
    if (typeof value === "function" || seen.has(value)) return [];
    if (typeof value !== "object" || value === null || Array.isArray(value) || value instanceof Set)
      return [keys.join(".")];
    if (keys.length >= DEEPEST_PATH || "documentName" in value) return [];
    seen.add(value);
    return Object.entries(value).flatMap(([key, child]) => walk(child, [...keys, key]));
  };
  return walk(sample.system, ["system"]);
}
