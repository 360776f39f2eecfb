/** The parts from which a ruleset lists the facts that it needs of a sheet. */

import type { Bearer, Fact, Values } from "../contracts/adapter";
import { modifier, prose, whole } from "./values";

export const ofCharacter = <T>(values: Values<T>): Fact<T> => ({ on: "actor", values, member: "character" });
export const ofSpell = <T>(member: Fact["member"], values: Values<T>): Fact<T> => ({
  on: "spell",
  values,
  member,
});
export const optional = <T>(on: Bearer, values: Values<T>): Fact<T> => ({ on, values });
export const writable = <T>(fact: Fact<T>): Fact<T> => ({ ...fact, written: true });

export function each<Name extends string, T>(names: Name[], fact: Fact<T>): Record<Name, Fact<T>> {
  return Object.fromEntries(names.map((name) => [name, fact])) as Record<Name, Fact<T>>;
}

/** Narrow enough to catch most paths that lead to the score instead. */
export const ability = ofCharacter(modifier(9));
export const levels = whole(0, 255, 1);

export const gearFacts = {
  gearDescription: writable(optional("gear", prose)),
  quantity: writable(optional("gear", whole(0, 1_000_000, 1))),
};
