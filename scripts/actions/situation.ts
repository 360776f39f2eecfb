/** Asking the rules about an actor. Nothing here writes. */

import {
  type Command,
  core,
  coreReady,
  type Odds,
  type Ruleset,
  type Rulesets,
  type SituationOf,
  type Table,
} from "../core";
import { documentAt } from "../foundry/documents";
import type { Game, Named } from "../games/game";
import { naming, refusal } from "../refused";

export function requireCharacter(rules: Game, actor: Actor): void {
  if (!(actor instanceof Actor)) throw refusal("missing-document");
  if (!rules.adapter.isCharacter(actor)) throw refusal("not-a-character", { name: actor.name });
}

export function requireOwner(actor: Actor): void {
  if (!actor.isOwner) throw refusal("not-owner", { name: actor.name });
}

export function situation<R extends Ruleset>(
  rules: Game<R>,
  actor: Actor,
  command?: Command<R>,
  named: Named = new Map(),
): SituationOf<R> {
  return {
    character: rules.character(actor, command, named),
    house: rules.house(),
    table: table(rules, command?.override === true),
  };
}

export function table(rules: Pick<Game, "clockKept">, overriding = false): Table {
  const worldTime = Math.floor(game.time.worldTime);
  return { worldTime, clockKept: rules.clockKept.get(), gm: game.user.isGM, overriding };
}

/** Checks who gives a command and to whom, and loads the documents that it names. */
export async function gather(rules: Game, actor: Actor, command: Command): Promise<Named> {
  await coreReady();
  requireCharacter(rules, actor);
  if (!(await documentAt(actor.uuid))) throw refusal("missing-document");
  requireOwner(actor);
  if (typeof command?.type !== "string") throw refusal("bad-command", { detail: "type" });
  const uuids = naming(actor, () => rules.references(actor, command)).filter(
    (uuid) => typeof uuid === "string",
  );
  return new Map(await Promise.all(uuids.map(async (uuid) => [uuid, await documentAt(uuid)] as const)));
}

export function view<R extends Ruleset>(rules: Game<R>, actor: Actor): Rulesets[R]["view"] {
  requireCharacter(rules, actor);
  return core.view(rules.ruleset, situation(rules, actor));
}

export async function odds(rules: Game, actor: Actor, command: Command): Promise<Odds> {
  const named = await gather(rules, actor, command);
  const prospect = core.prospect(rules.ruleset, situation(rules, actor, command, named), command);
  if (prospect.type === "closed") throw core.explain(prospect.refusal);
  return prospect.odds;
}
