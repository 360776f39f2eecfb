/** Asking the rules about an actor. Nothing here writes. */

import {
  type Audience,
  type Command,
  core,
  coreReady,
  type Odds,
  type Progress,
  type Prospect,
  type RecordOf,
  type Ruleset,
  type Rulesets,
  type SituationOf,
  type Table,
} from "../core";
import { currentRollMode, type RollMode } from "../foundry/chat";
import { documentAt } from "../foundry/documents";
import { isHidden, isKnown, nameOf, ownersOf } from "../foundry/visibility";
import type { Game, Named } from "../games/game";
import { naming, refusal } from "../refused";
import { withAllAliases, withPresentKeys } from "../spells/aliases";
import { say } from "../words";

/** What a caller may say about one action. */
export interface ActOptions {
  /** The mode that the user chose for it. By default it is the chat's, made as private as the action needs. */
  rollMode?: RollMode | undefined;
  /** The seconds by which the world's clock is about to be moved, which its card takes as done. */
  coming?: number;
}

export function requireCharacter(rules: Game, actor: Actor): void {
  if (!(actor instanceof Actor)) throw refusal("missing-document");
  if (!rules.adapter.isCharacter(actor)) throw refusal("not-a-character", { name: nameOf(actor) });
}

export function requireOwner(actor: Actor): void {
  if (!actor.isOwner) throw refusal("not-owner", { name: isKnown(actor) ? actor.name : say("ThatActor") });
}

export function table(rules: Pick<Game, "clockKept">): Table {
  return {
    world: game.world.id,
    worldTime: Math.floor(game.time.worldTime),
    clockKept: rules.clockKept.get(),
    user: game.user.id,
    gm: game.user.isGM,
    rollMode: currentRollMode(),
    overriding: false,
  };
}

export function situation<R extends Ruleset>(
  rules: Game<R>,
  actor: Actor,
  command?: Command<R>,
  named: Named = new Map(),
): SituationOf<R> {
  return {
    character: withAllAliases(() => rules.character(actor, command, named)),
    house: rules.house(),
    table: {
      ...table(rules),
      overriding: command?.override === true,
      owners: ownersOf(actor),
      hidden: isHidden(actor),
    },
  };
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
  if (!actor.testUserPermission(game.user, "OBSERVER")) throw refusal("not-observer");
  return core.view(rules.ruleset, situation(rules, actor));
}

/** What would come of a command. */
export function prospect<R extends Ruleset>(
  rules: Game<R>,
  actor: Actor,
  command: Command<R>,
  named?: Named,
): Prospect {
  const facts = situation(rules, actor, command, named);
  return core.prospect(rules.ruleset, facts, withPresentKeys(command));
}

/** Plays a command as far as its dice go. `id` names its record. */
export function resolve(
  rules: Game,
  actor: Actor,
  command: Command,
  named: Named,
  {
    id = "preview",
    faces = [] as number[][],
    rollMode,
    coming,
    worldTime,
  }: ActOptions & { id?: string; faces?: number[][]; worldTime?: number } = {},
): Progress<RecordOf> {
  const facts = situation(rules, actor, command, named);
  facts.table.chosenMode = rollMode ?? null;
  facts.table.worldTime = worldTime ?? facts.table.worldTime;
  return core.resolve(rules.ruleset, facts, withPresentKeys(command), id, faces, coming);
}

/** Refuses what the rules would refuse. Gives no odds where they would tell this user a secret. */
export async function odds(rules: Game, actor: Actor, command: Command): Promise<Odds | null> {
  const weighed = prospect(rules, actor, command, await gather(rules, actor, command));
  if (weighed.type === "closed") throw core.explain(weighed.refusal);
  return weighed.odds;
}

/** Who would be told of a command. */
export async function audience(
  rules: Game,
  actor: Actor,
  command: Command,
  options?: ActOptions,
): Promise<Audience> {
  const progress = resolve(rules, actor, command, await gather(rules, actor, command), options);
  return progress.type === "needs" ? progress.audience : progress.record.audience;
}
