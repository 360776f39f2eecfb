/** One action from start to finish, exactly once. docs/architecture.md gives the reasoning. */

import { cardStep, markSteps } from "../chat/action-card";
import { type Command, core, type RecordOf } from "../core";
import { currentRollMode, type RollMode } from "../foundry/chat";
import { update, written } from "../foundry/documents";
import { hooks } from "../foundry/hooks";
import type { Game } from "../games/game";
import { entryFor, logged } from "../log/entries";
import { type Data, MODULE } from "../module";
import { Refused, refusal, reporting } from "../refused";
import { claimedFor, unclaimed, withClaim } from "./claim";
import { facesOf, rollDice } from "./dice";
import { journal, revision } from "./journal";
import { requireUnedited } from "./made";
import { idle, inTurn } from "./queue";
import { reversals } from "./reversals";
import { gather, requireCharacter, situation } from "./situation";
import { finish, runSteps } from "./unfinished";

export interface ActOptions {
  rollMode?: RollMode | undefined;
}

/** The UUIDs of the actors with a user's command under way. */
const commanded = new Set<string>();

/** A user's command. While their last is under way, it is taken for a repeated click and refused. */
export async function act(
  rules: Game,
  actor: Actor,
  command: Command,
  options: ActOptions = {},
): Promise<RecordOf> {
  requireCharacter(rules, actor);
  const { uuid, name } = actor;
  if (commanded.has(uuid)) throw refusal("busy", { name });
  commanded.add(uuid);
  try {
    return await inTurn(actor, () => perform(rules, actor, command, options.rollMode ?? currentRollMode()));
  } finally {
    commanded.delete(uuid);
  }
}

/** A user's command that cannot be a repeated click, such as a form's answer. It waits for their last to end. */
export async function actNext(...given: Parameters<typeof act>): Promise<RecordOf> {
  const [, actor] = given;
  while (commanded.has(actor.uuid)) await idle(actor);
  return act(...given);
}

/** Refusals that say something is broken, as against a rule that does not apply. */
const FAULTS = ["damaged-data", "newer-data", "bad-field", "unfinished", "vetoed", "failed", "busy"];

/** A command that follows from something else, such as a rest. Nobody will repeat it, so it waits its turn. */
export function react(rules: Game, actor: Actor, command: Command): Promise<void> {
  const attempt = async (): Promise<unknown> => {
    // A rule that does not apply now may do so once another tab's action has landed.
    await unclaimed(actor);
    return perform(rules, actor, command, currentRollMode(), { patient: true }).catch((error) =>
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

async function perform(
  rules: Game,
  actor: Actor,
  command: Command,
  mode: RollMode,
  waiting = { patient: false },
): Promise<RecordOf> {
  await gather(rules, actor, command);
  if (!hooks.call(`${MODULE}.preAct`, actor, command)) throw refusal("cancelled");
  await finish(actor, waiting);

  const id = foundry.utils.randomID();
  const begunAt = revision(actor);
  const rolls: Roll[] = [];
  // Dice and claims can take any time, so the actor is read afresh for every question.
  const ask = async () => {
    const named = await gather(rules, actor, command);
    if (revision(actor) !== begunAt) throw refusal("stale", { name: actor.name });
    const facts = situation(rules, actor, command, named);
    return { named, progress: core.resolve(rules.ruleset, facts, command, id, rolls.map(facesOf)) };
  };

  let { named, progress } = await ask();
  while (progress.type === "needs") {
    rolls.push(await rollDice(progress.check.dice, progress.modifier, mode));
    ({ named, progress } = await ask());
  }
  const appendix = (await rules.appendix?.(actor, progress.record, named)) ?? "";

  const commit = async (closing: Data) => {
    const { named, progress } = await ask();
    if (progress.type !== "done") throw refusal("stale", { name: actor.name });
    const { record, card, summary } = progress;
    if (writesNothing(progress)) return record;
    const { changes, steps } = rules.writes(actor, record, named);
    if (command.type === "undo" && !command.override) requireUnedited(actor, steps);
    const reversed = reversals(actor, rules.ruleset, command);
    steps.push(...markSteps(actor, reversed));
    if (card) steps.push(cardStep(actor, record, card + appendix, rolls, mode));
    const entry = logged(actor, entryFor(record, summary, mode), reversed);

    // From this one update on the action has happened, and any client can finish it.
    const journalled = journal.update({ ruleset: rules.ruleset, last: { ...record }, steps });
    written(await update(actor, { ...changes, ...entry, ...journalled }), actor.name);
    await reporting(() => runSteps(actor, closing));
    return record;
  };

  // What another tab is about to write may give the command something to do after all.
  const needless = writesNothing(progress) && claimedFor(actor) === 0;
  const record = needless ? progress.record : await withClaim(actor, commit, waiting);
  hooks.callAll(`${MODULE}.act`, actor, record);
  return record;
}
