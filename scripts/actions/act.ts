/** One action from start to finish, exactly once. docs/architecture.md gives the reasoning. */

import { cardStep, markSteps } from "../chat/action-card";
import type { Command, RecordOf } from "../core";
import { addressOf } from "../foundry/chat";
import { showDice } from "../foundry/dice-so-nice";
import { update, written } from "../foundry/documents";
import { hooks } from "../foundry/hooks";
import type { Game } from "../games/game";
import { entryFor, logged } from "../log/entries";
import { type Data, MODULE } from "../module";
import { Refused, refusal, reporting } from "../refused";
import { claimedFor, unclaimed, withClaim } from "./claim";
import { facesOf, rollDice } from "./dice";
import { journalled, revision } from "./journal";
import { requireUnedited } from "./made";
import { inTurn } from "./queue";
import { reversals } from "./reversals";
import { type ActOptions, gather, requireCharacter, resolve } from "./situation";
import { finish, runSteps } from "./unfinished";

/** For each actor's UUID, the user's latest command, for as long as it has not taken effect. */
const awaited = new Map<string, { json: string }>();

/** Whether the user has just given this very command, and has yet to see what came of it. */
export function isRepeat(actor: Actor, command: Command): boolean {
  return awaited.get(actor.uuid)?.json === JSON.stringify(command);
}

/** A user's command. It waits for those before it, unless it only repeats the last. */
export async function act(
  rules: Game,
  actor: Actor,
  command: Command,
  options: ActOptions = {},
): Promise<RecordOf> {
  requireCharacter(rules, actor);
  if (isRepeat(actor, command)) throw refusal("busy", { name: actor.name });
  const mine = { json: JSON.stringify(command) };
  const tookEffect = () => {
    if (awaited.get(actor.uuid) === mine) awaited.delete(actor.uuid);
  };
  awaited.set(actor.uuid, mine);
  return inTurn(actor, () => perform(rules, actor, command, { ...options, tookEffect })).finally(tookEffect);
}

/** Refusals that say something is broken, as against a rule that does not apply. */
const FAULTS = ["damaged-data", "newer-data", "bad-field", "unfinished", "vetoed", "failed", "busy"];

/** A command that follows from something else, such as a rest. Nobody will repeat it, so it waits its turn. */
export function react(rules: Game, actor: Actor, command: Command): Promise<void> {
  const attempt = async (): Promise<unknown> => {
    // A rule that does not apply now may do so once another tab's action has landed.
    await unclaimed(actor);
    return perform(rules, actor, command, { patient: true }).catch((error) =>
      error instanceof Refused && error.code === "stale" ? attempt() : Promise.reject(error),
    );
  };
  return reporting(() =>
    inTurn(actor, attempt).catch((error) => {
      if (!(error instanceof Refused) || FAULTS.includes(error.code)) throw error;
    }),
  );
}

const writesNothing = ({ record, card }: { record: RecordOf; card: string | null }) =>
  record.changes.length === 0 && !card;

/** Gives the record as far as this user may know it. */
async function perform(
  rules: Game,
  actor: Actor,
  command: Command,
  { patient = false, tookEffect, ...options }: ActOptions & { patient?: boolean; tookEffect?(): void },
): Promise<RecordOf> {
  await gather(rules, actor, command);
  if (!hooks.call(`${MODULE}.preAct`, actor, command)) throw refusal("cancelled");
  await finish(actor, { patient });

  const id = foundry.utils.randomID();
  const begunAt = revision(actor);
  const rolls: Roll[] = [];
  // Dice and claims can take any time, so the actor is read afresh for every question.
  const ask = async () => {
    const named = await gather(rules, actor, command);
    if (revision(actor) !== begunAt) throw refusal("stale", { name: actor.name });
    return {
      named,
      progress: resolve(rules, actor, command, named, { ...options, id, faces: rolls.map(facesOf) }),
    };
  };

  let { named, progress } = await ask();
  while (progress.type === "needs") {
    rolls.push(await rollDice(progress.check.dice, progress.modifier, addressOf(progress.audience).blind));
    ({ named, progress } = await ask());
  }
  await showDice(rolls, addressOf(progress.record.audience));
  const appendix = (await rules.appendix?.(actor, progress.record, named)) ?? "";

  const commit = async (closing: Data) => {
    const { named, progress } = await ask();
    if (progress.type !== "done") throw refusal("stale", { name: actor.name });
    const { record, seen, card, summary } = progress;
    if (writesNothing(progress)) return seen;

    const { changes, steps } = rules.writes(actor, record, named);
    if (command.type === "undo" && !command.override) requireUnedited(actor, steps);
    const reversed = reversals(actor, rules.ruleset, command);
    steps.push(...markSteps(actor, reversed));
    if (card) steps.push(cardStep(actor, record, card + appendix, rolls));
    const entry = logged(actor, entryFor(record, summary), reversed);

    // From this one update on the action has happened, and any client can finish it.
    written(
      await update(actor, { ...changes, ...entry, ...journalled(actor, rules.ruleset, record, steps) }),
      actor.name,
    );
    tookEffect?.();
    await reporting(() => runSteps(actor, closing));
    return seen;
  };
  // What another tab is about to write may give the command something to do after all.
  const needless = writesNothing(progress) && claimedFor(actor) === 0;
  const record = needless ? progress.seen : await withClaim(actor, commit, { patient });
  hooks.callAll(`${MODULE}.act`, actor, record);
  return record;
}
