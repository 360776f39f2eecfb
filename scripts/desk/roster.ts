/** Who has a row at the desk. */

import { journal } from "../actions/journal";
import { view } from "../actions/situation";
import { core } from "../core";
import { hasFlag } from "../flags";
import { allActors, hasOwnFlag } from "../foundry/actors";
import { nameOf } from "../foundry/visibility";
import type { Game } from "../games/game";
import { lastEntry } from "../log";
import { asRefusal } from "../refused";
import { say } from "../words";
import { obstacle } from "../writing/recovery";
import type { Desk, Status } from "./desk";

export interface Seat extends Status {
  actor: Actor;
  /** The action that can be undone. */
  last?: { id: string; title: string } | undefined;
  /** Why the character cannot be read. */
  problem?: string;
  /** Why its last action is not fully written. */
  unfinished?: string | undefined;
}

/** An unlinked token shares its base actor's state until it acts, and until then is that actor. */
function isDistinct({ ruleset }: Game, actor: Actor): boolean {
  return !actor.isToken || [ruleset, journal.name].some((name) => hasOwnFlag(actor, name));
}

export function hasBusiness({ entries, requests, problem, unfinished }: Seat): boolean {
  return entries.length + requests.length > 0 || (problem ?? unfinished) !== undefined;
}

function seat(rules: Game, desk: Desk, actor: Actor): Seat {
  try {
    const state = view(rules, actor);
    const { entries, ...status } = desk.status(state, actor);
    const time = state.aheadSeconds && core.duration(state.aheadSeconds);
    const ahead = time ? [{ icon: "clock", text: say("Time.Ahead", { time }) }] : [];
    return {
      actor,
      ...status,
      entries: [...entries, ...ahead],
      last: lastEntry(rules, actor),
      unfinished: obstacle(rules, actor),
    };
  } catch (error) {
    return { actor, caster: false, entries: [], requests: [], problem: asRefusal(error).message };
  }
}

/**
 * The casters whom the desk follows: the players' own, and then those of whom the rules have a record.
 * The rules are asked about no other actor, unless `everyone` is wanted.
 */
export function roster(rules: Game, desk: Desk, everyone = false): Seat[] {
  const followed = (actor: Actor) => everyone || actor.hasPlayerOwner || hasFlag(actor, rules.ruleset);
  return allActors()
    .filter((actor) => rules.adapter.isCharacter(actor) && isDistinct(rules, actor) && followed(actor))
    .sort((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner) || nameOf(a).localeCompare(nameOf(b)))
    .map((actor) => seat(rules, desk, actor))
    .filter((one) => one.caster || hasBusiness(one));
}
