/** Asking the rules about an actor. Nothing here writes. */

import { naming, refusal } from "../../base/refused";
import { say } from "../../base/words";
import type { Integration, Named } from "../../contracts/integration";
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
} from "../../core";
import { currentRollMode, type RollMode } from "../../foundry/chat";
import { documentAt } from "../../foundry/documents";
import { isHidden, isKnown, nameOf, ownersOf } from "../../foundry/visibility";
import { withAllAliases, withPresentKeys } from "../spells/aliases";
import { referredTo } from "../spells/sources";

/** What a caller may say about one action. */
export interface ActOptions {
  /** The mode that the user chose for it. By default it is the chat's, made as private as the action needs. */
  rollMode?: RollMode | undefined;
  /** The seconds by which the world's clock is about to be moved, which its card takes as done. */
  coming?: number;
}

export function requireCharacter(integration: Integration, actor: Actor): void {
  if (!(actor instanceof Actor)) throw refusal("missing-document");
  if (!integration.adapter.isCharacter(actor)) throw refusal("not-a-character", { name: nameOf(actor) });
}

export function requireOwner(actor: Actor): void {
  if (!actor.isOwner) throw refusal("not-owner", { name: isKnown(actor) ? actor.name : say("ThatActor") });
}

export function table(integration: Pick<Integration, "clockKept">): Table {
  return {
    world: game.world.id,
    worldTime: Math.floor(game.time.worldTime),
    clockKept: integration.clockKept.get(),
    user: game.user.id,
    gm: game.user.isGM,
    rollMode: currentRollMode(),
    overriding: false,
  };
}

export function situation<R extends Ruleset>(
  integration: Integration<R>,
  actor: Actor,
  command?: Command<R>,
  named: Named = new Map(),
): SituationOf<R> {
  return {
    character: withAllAliases(() => integration.character(actor, command, named)),
    house: integration.house(),
    table: {
      ...table(integration),
      overriding: command?.override === true,
      owners: ownersOf(actor),
      hidden: isHidden(actor),
    },
  };
}

/** Checks who gives a command and to whom, and loads the documents that it names. */
export async function gather(integration: Integration, actor: Actor, command: Command): Promise<Named> {
  await coreReady();
  requireCharacter(integration, actor);
  if (!(await documentAt(actor.uuid))) throw refusal("missing-document");
  requireOwner(actor);
  if (typeof command?.type !== "string") throw refusal("bad-command", { detail: "type" });
  const uuids = naming(actor, () => integration.references(actor, command)).filter(
    (uuid) => typeof uuid === "string",
  );
  return new Map(await Promise.all(uuids.map(async (uuid) => [uuid, await referredTo(uuid)] as const)));
}

export function view<R extends Ruleset>(integration: Integration<R>, actor: Actor): Rulesets[R]["view"] {
  requireCharacter(integration, actor);
  if (!actor.testUserPermission(game.user, "OBSERVER")) throw refusal("not-observer");
  return core.view(integration.ruleset, situation(integration, actor));
}

/** The view of a player who has been let into no secret, whoever asks for it. */
export function publicView<R extends Ruleset>(
  integration: Integration<R>,
  actor: Actor,
): Rulesets[R]["view"] {
  requireCharacter(integration, actor);
  const facts = situation(integration, actor);
  return core.view(integration.ruleset, { ...facts, table: { ...facts.table, gm: false, user: "" } });
}

/** What would come of a command. */
export function prospect<R extends Ruleset>(
  integration: Integration<R>,
  actor: Actor,
  command: Command<R>,
  named?: Named,
): Prospect {
  const facts = situation(integration, actor, command, named);
  return core.prospect(integration.ruleset, facts, withPresentKeys(command));
}

/** Plays a command as far as its dice go. `id` names its record. */
export function resolve(
  integration: Integration,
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
  const facts = situation(integration, actor, command, named);
  facts.table.chosenMode = rollMode ?? null;
  facts.table.worldTime = worldTime ?? facts.table.worldTime;
  return core.resolve(integration.ruleset, facts, withPresentKeys(command), id, faces, coming);
}

/** Refuses what the rules would refuse. Gives no odds where they would tell this user a secret. */
export async function odds(integration: Integration, actor: Actor, command: Command): Promise<Odds | null> {
  const weighed = prospect(integration, actor, command, await gather(integration, actor, command));
  if (weighed.type === "closed") throw core.explain(weighed.refusal);
  return weighed.odds;
}

/** Who would be told of a command. */
export async function audience(
  integration: Integration,
  actor: Actor,
  command: Command,
  options?: ActOptions,
): Promise<Audience> {
  const progress = resolve(integration, actor, command, await gather(integration, actor, command), options);
  return progress.type === "needs" ? progress.audience : progress.record.audience;
}
