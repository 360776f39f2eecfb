/** Bonuses are stored on their casters, so a subject's are gathered from the whole world. */

import { table } from "../../../actions/situation";
import { type Bonuses, type CastBonuses, core } from "../../../core";
import { allActors } from "../../../foundry/actors";
import { ifReadable } from "../../../refused";
import type { DolmenwoodGame } from "..";
import { roundOf } from "../fight";
import { studies } from "../flags";

/** A copy of an actor, or an unlinked token of it, repeats its bonuses. Each is taken once. */
export function casters(): CastBonuses[] {
  const seen = new Set<string>();
  return allActors().flatMap((actor) => {
    const state = ifReadable(() => studies.read(actor));
    const bonuses = state?.bonuses.filter(({ id }) => !seen.has(id)) ?? [];
    for (const { id } of bonuses) seen.add(id);
    return bonuses.length > 0
      ? { caster: actor.uuid, world: state?.world ?? "", clock: state?.clock ?? null, bonuses }
      : [];
  });
}

export function bonusesOf(rules: DolmenwoodGame, subject: Actor, from = casters()): Bonuses {
  const rounds = game.combats.contents.map(roundOf);
  return core.bonuses({ uuid: subject.uuid, casters: from, rounds, table: table(rules) });
}
