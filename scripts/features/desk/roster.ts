/** Who has a row at the desk. */

import { asRefusal } from "../../base/refused";
import { say } from "../../base/words";
import type { Desk, Status } from "../../contracts/desk";
import type { Integration } from "../../contracts/integration";
import { core } from "../../core";
import { lastActionFlag } from "../../engine/actions/last-action";
import { view } from "../../engine/actions/situation";
import { obstacle } from "../../engine/writing/recovery";
import { allActors, hasOwnFlag } from "../../foundry/actors";
import { hasFlag } from "../../foundry/flags";
import { nameOf } from "../../foundry/visibility";
import { lastEntry } from "../log/last-entry";

export interface RosterRow extends Status {
  actor: Actor;
  /** The action that can be undone. */
  last?: { id: string; title: string } | undefined;
  /** Why the character cannot be read. */
  problem?: string;
  /** Why its last action is not fully written. */
  unfinished?: string | undefined;
}

/** An unlinked token shares its base actor's state until it acts, and until then is that actor. */
function isDistinct({ ruleset }: Integration, actor: Actor): boolean {
  return !actor.isToken || [ruleset, lastActionFlag.name].some((name) => hasOwnFlag(actor, name));
}

export function hasBusiness({ entries, requests, problem, unfinished }: RosterRow): boolean {
  return entries.length + requests.length > 0 || (problem ?? unfinished) !== undefined;
}

function seat(integration: Integration, desk: Desk, actor: Actor): RosterRow {
  try {
    const state = view(integration, actor);
    const { entries, ...status } = desk.status(state, actor);
    const time = state.aheadSeconds && core.duration(state.aheadSeconds);
    const ahead = time ? [{ icon: "clock", text: say("Time.Ahead", { time }) }] : [];
    return {
      actor,
      ...status,
      entries: [...entries, ...ahead],
      last: lastEntry(integration, actor),
      unfinished: obstacle(integration, actor),
    };
  } catch (error) {
    return { actor, caster: false, entries: [], requests: [], problem: asRefusal(error).message };
  }
}

/**
 * The casters whom the desk follows: the players' own, and then those of whom the rules have a record.
 * The rules are asked about no other actor, unless `everyone` is wanted.
 */
export function roster(integration: Integration, desk: Desk, everyone = false): RosterRow[] {
  const followed = (actor: Actor) => everyone || actor.hasPlayerOwner || hasFlag(actor, integration.ruleset);
  return allActors()
    .filter(
      (actor) => integration.adapter.isCharacter(actor) && isDistinct(integration, actor) && followed(actor),
    )
    .sort((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner) || nameOf(a).localeCompare(nameOf(b)))
    .map((actor) => seat(integration, desk, actor))
    .filter((one) => one.caster || hasBusiness(one));
}
