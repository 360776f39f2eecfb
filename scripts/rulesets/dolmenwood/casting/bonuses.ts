/** Bonuses are stored on their casters, so a subject's are gathered from the whole world. */

import { ifReadable } from "../../../base/refused";
import type { Bonuses, CastBonuses } from "../../../core";
import { table } from "../../../engine/actions/situation";
import { allActors } from "../../../foundry/actors";
import type { DolmenwoodIntegration } from "../adapter";
import { dolmenwoodCore } from "../core";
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

export function bonusesOf(integration: DolmenwoodIntegration, subject: Actor, from = casters()): Bonuses {
  const rounds = game.combats.contents.map(roundOf);
  return dolmenwoodCore.bonuses({ uuid: subject.uuid, casters: from, rounds, table: table(integration) });
}
