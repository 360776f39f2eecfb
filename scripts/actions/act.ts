/** One action from start to finish, exactly once. docs/architecture.md gives the reasoning. */

import { cardStep } from "../chat/action-card";
import { type Command, core, type RecordOf } from "../core";
import { currentRollMode, type RollMode } from "../foundry/chat";
import { update, written } from "../foundry/documents";
import { hooks } from "../foundry/hooks";
import type { Game } from "../games/game";
import { MODULE } from "../module";
import { Refused, refusal, reporting } from "../refused";
import { withClaim } from "./claim";
import { facesOf, rollDice } from "./dice";
import { journal, revision } from "./journal";
import { inTurn, isActing } from "./queue";
import { gather, requireCharacter, situation } from "./situation";
import { finish, runSteps } from "./unfinished";

export interface ActOptions {
  rollMode?: RollMode | undefined;
}

/** A user's command. While the actor is acting already, it is taken for a repeated click and refused. */
export async function act(
  rules: Game,
  actor: Actor,
  command: Command,
  options: ActOptions = {},
): Promise<RecordOf> {
  requireCharacter(rules, actor);
  if (isActing(actor)) throw refusal("busy", { name: actor.name });
  return inTurn(actor, () => perform(rules, actor, command, options.rollMode ?? currentRollMode()));
}

/** Refusals that say something is broken, as against a rule that does not apply. */
const FAULTS = ["damaged-data", "newer-data", "bad-field", "unfinished", "vetoed", "failed", "busy"];

/** A command that follows from something else, such as a rest. It waits its turn, and may not apply. */
export function react(rules: Game, actor: Actor, command: Command): Promise<void> {
  const attempt = () => perform(rules, actor, command, currentRollMode());
  const isStale = (error: unknown) => error instanceof Refused && error.code === "stale";
  return reporting(() =>
    inTurn(actor, () =>
      attempt().catch((error) => (isStale(error) ? attempt() : Promise.reject(error))),
    ).catch((error) => {
      if (!(error instanceof Refused) || FAULTS.includes(error.code)) throw error;
    }),
  );
}

async function perform(rules: Game, actor: Actor, command: Command, mode: RollMode): Promise<RecordOf> {
  await gather(rules, actor, command);
  if (!hooks.call(`${MODULE}.preAct`, actor, command)) throw refusal("cancelled");
  await finish(actor);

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

  let { progress } = await ask();
  while (progress.type === "needs") {
    rolls.push(await rollDice(progress.check.dice, progress.modifier, mode));
    ({ progress } = await ask());
  }

  let { record } = progress;
  if (record.changes.length > 0 || progress.card) {
    record = await withClaim(actor, async (closing) => {
      const { named, progress } = await ask();
      if (progress.type !== "done") throw refusal("stale", { name: actor.name });
      const { record, card } = progress;
      const { changes, steps, appendix = "" } = rules.writes(actor, record, named);
      if (card) steps.push(cardStep(actor, record, card + appendix, rolls, mode));

      // From this one update on the action has happened, and any client can finish it.
      written(
        await update(actor, { ...changes, ...journal.update({ last: { ...record }, steps }) }),
        actor.name,
      );
      await reporting(() => runSteps(actor, closing));
      return record;
    });
  }
  hooks.callAll(`${MODULE}.act`, actor, record);
  return record;
}
