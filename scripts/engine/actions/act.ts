/** One action from start to finish: it is judged, rolled, and then written exactly once. */

import { MODULE } from "../../base/module";
import { inTurn } from "../../base/queue";
import { ifReadable, Refused, refusal, reporting } from "../../base/refused";
import { notify } from "../../base/words";
import type { Integration, Named } from "../../contracts/integration";
import type { Command, Progress, RecordOf } from "../../core";
import { hooks } from "../../foundry/hooks";
import { cardWrite, markWrites } from "../cards/action-card";
import { entryFor, isLogged, logged } from "../log/entries";
import { itemsCreatedBy, madeLast, requireUnedited } from "../writing/created-items";
import { type Plan, type Stage, transact } from "../writing/transaction";
import { APPLIED, edit } from "../writing/writes";
import { Throws } from "./dice";
import { chainOf, lastAction, recordAsLast } from "./last-action";
import { reversals } from "./reversals";
import { type ActOptions, gather, requireCharacter, resolve, table } from "./situation";

interface Options extends ActOptions {
  /** The id that its record is to have. If an action with that id has happened, nothing more does. */
  id?: string;
  reached?(stage: Stage): void;
  /** Told what the dice so far come to. It may give a longer command, which keeps those dice. Nothing is written until it does not. */
  extend?(done: Done): Promise<Command | undefined>;
}

export type Done = Progress<RecordOf> & { type: "done" };

/** For each actor's UUID, the user's latest command, for as long as it has not taken effect. */
const awaited = new Map<string, { json: string }>();

/** Whether the user has just given this very command, and has yet to see what came of it. */
export function isRepeat(actor: Actor, command: Command): boolean {
  return awaited.get(actor.uuid)?.json === JSON.stringify(command);
}

/**
 * A user's command. It waits for those before it, unless it only repeats the last. It gives the record as far as this
 * user may know it, or nothing if the action had happened already.
 */
export async function act(integration: Integration, actor: Actor, command: Command, options: Options = {}) {
  requireCharacter(integration, actor);
  if (isRepeat(actor, command)) throw refusal("busy", { name: actor.name });
  const mine = { json: JSON.stringify(command) };
  const tookEffect = () => {
    if (awaited.get(actor.uuid) === mine) awaited.delete(actor.uuid);
  };
  const reached = (stage: Stage) => {
    if (stage === "written") tookEffect();
    options.reached?.(stage);
  };
  awaited.set(actor.uuid, mine);
  return inTurn(actor, () => runAction(integration, actor, command, { ...options, reached })).finally(
    tookEffect,
  );
}

/** The same, as a promise for each stage. If the command is refused, `committed` rejects and `written` resolves. */
export function begin(...[integration, actor, command, options]: Parameters<typeof act>) {
  const stages = { committed: Promise.withResolvers<void>(), written: Promise.withResolvers<void>() };
  act(integration, actor, command, { ...options, reached: (stage) => stages[stage].resolve() })
    .then(() => stages.committed.resolve(), stages.committed.reject)
    .finally(stages.written.resolve);
  return { committed: stages.committed.promise, written: stages.written.promise };
}

/** Refusals that say something is broken or in the way, as against a rule that does not apply. */
const FAULTS = [
  "damaged-data",
  "newer-data",
  "bad-field",
  "unfinished",
  "vetoed",
  "failed",
  "being-taken",
  "taken-away",
];

/** A command that follows from something else, such as a rest. If no rule applies, nothing is said. */
export function react(integration: Integration, actor: Actor, command: Command): Promise<void> {
  return reporting(() =>
    inTurn(actor, () => runAction(integration, actor, command, {})).catch((error) => {
      if (!(error instanceof Refused) || FAULTS.includes(error.code)) throw error;
    }),
  );
}

function planFor(
  integration: Integration,
  actor: Actor,
  done: Done,
  named: Named,
  rolls: Roll[],
  appendix: string,
): Plan {
  const { record, card, summary } = done;
  const { changes, amounts, writes } = integration.writes(actor, record, named);

  const reversed = reversals(integration, actor, record.command);
  const own = edit(actor, {
    ...changes,
    ...logged(actor, entryFor(record, summary), reversed),
    ...recordAsLast(integration.ruleset, record),
    [APPLIED]: record.id,
  });
  return {
    action: record.id,
    creates: record.toggle
      ? undefined
      : [...(record.chain ? madeLast(actor) : []), ...itemsCreatedBy(writes)],
    writes: [
      { ...own, amounts },
      ...writes,
      ...markWrites(actor, reversed),
      ...(card ? [cardWrite(actor, record, card + appendix, rolls)] : []),
    ],
  };
}

async function runAction(
  integration: Integration,
  actor: Actor,
  given: Command,
  { id = foundry.utils.randomID(), reached, extend, ...options }: Options,
): Promise<RecordOf | undefined> {
  await gather(integration, actor, given);
  if (!hooks.call(`${MODULE}.preAct`, actor, given)) throw refusal("cancelled");

  let command = given;
  let seen: RecordOf | undefined;
  const throws = new Throws();
  const planning = async (): Promise<Plan | undefined> => {
    seen = undefined;
    if (isLogged(actor, id)) return undefined;
    // An undo that is judged a second time still means the action that it first meant.
    if (command.type === "undo") {
      const last = lastAction(actor, integration.ruleset);
      command = { ...command, record: command.record ?? (last && chainOf(last)[0]) ?? null };
    }

    let [named, worldTime] = [new Map() as Named, 0];
    const judge = (faces: number[][]) =>
      resolve(integration, actor, command, named, { ...options, id, faces, worldTime });
    // Dice can take any time, so the actor is read afresh for every question.
    const play = async (): ReturnType<Throws["play"]> => {
      const played = await throws.play(async (faces) => {
        [named, worldTime] = [await gather(integration, actor, command), table(integration).worldTime];
        return judge(faces);
      });
      const longer = await extend?.(played.done);
      command = longer ?? command;
      return longer ? play() : played;
    };
    const { done, rolls, faces } = await play();
    seen = done.seen;
    if (done.record.changes.length === 0 && !done.card) return undefined;

    const appendix = (await integration.appendix?.(actor, done.record, named)) ?? "";
    const holds = () => JSON.stringify(ifReadable(() => judge(faces))) === JSON.stringify(done);
    const plan = planFor(integration, actor, done, named, rolls, appendix);
    if (command.type === "undo" && !given.override) requireUnedited(actor, plan.writes);
    return { ...plan, holds };
  };

  const unwritten = await transact(integration, actor, planning, reached);
  if (unwritten) notify("warn", unwritten.message);
  if (seen) hooks.callAll(`${MODULE}.act`, actor, seen);
  // If this page is closed first, the panel offers it.
  if (seen?.sequel) void react(integration, actor, seen.sequel);
  return seen;
}
