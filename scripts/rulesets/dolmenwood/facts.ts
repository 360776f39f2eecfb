/** The facts that Dolmenwood's rules need of a sheet, by the names that a definition's `paths` gives them. */

import {
  ability,
  each,
  gearFacts,
  levels,
  ofCharacter,
  ofSpell,
  optional,
  writable,
} from "../../adapters/facts";
import { list, money, prose, text, whole } from "../../adapters/values";
import type { Fact, FactName } from "../../contracts/adapter";

export const RANKS = [1, 2, 3, 4, 5, 6] as const;

export const FACTS = {
  intelligence: ability,
  level: { on: "actor", values: levels, member: "level" } as Fact<number>,
  ...each(
    RANKS.map((rank) => `slots${rank}` as const),
    { on: "actor", values: whole(0, 255), member: "slots" },
  ),
  gold: writable(ofCharacter(money)),
  languages: ofCharacter(list),
  hitPoints: optional("actor", whole(-1_000_000, 1_000_000)),
  spellLevel: { ...writable(ofSpell("spellLevel", whole(1, RANKS.length, 1))), label: "spellRank" },
  ...each(["spellRange", "spellDuration"], optional("spell", text)),
  spellDescription: writable(optional("spell", prose)),
  ...gearFacts,
} satisfies Partial<Record<FactName, Fact>>;
