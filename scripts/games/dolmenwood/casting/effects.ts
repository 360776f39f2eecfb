/** The bonuses that count reach a subject's sheet through one Effect, which its caretaker keeps up. */

import { inTurn } from "../../../actions/queue";
import { core, coreLoaded } from "../../../core";
import { type Flagged, hasFlag, withUpdates } from "../../../flags";
import { actorAt, actorsWithItem, isCaretaker } from "../../../foundry/actors";
import { hooks, whenReady } from "../../../foundry/hooks";
import { MODULE } from "../../../module";
import { reporting } from "../../../refused";
import { say } from "../../../words";
import { transact } from "../../../writing/transaction";
import { edit, itemCreation, removal, type Write } from "../../../writing/writes";
import type { DolmenwoodGame } from "..";
import { studies } from "../flags";
import { bonusesOf, casters } from "./bonuses";

const CAUSES = [
  "userConnected",
  "updateWorldTime",
  "updateCombat",
  "deleteCombat",
  "createActor",
  "deleteActor",
  "deleteToken",
];

/** The same on every actor, so that an Effect which came with a copied actor is cleared away too. */
const effectId = () => core.derivedId(MODULE, "bonuses");

/** The write that would bring a subject's Effect up to date, if it needs one. */
function dueWrite(rules: DolmenwoodGame, subject: Actor, from = casters()): Write | undefined {
  const { adapter } = rules;
  const { effects } = adapter;
  if (!effects) return undefined;
  const { totals } = bonusesOf(rules, subject, from);
  const effect = subject.items.get(effectId());
  if (totals.length === 0) return effect && removal(effect);
  const values = effects.write(totals);
  if (effect) return effects.holds(effect, totals) ? undefined : edit(effect, values);
  const name = say("Dolmenwood.Casting.Bonus.Heading");
  return itemCreation(subject, effectId(), withUpdates(effects.item(), { name }, values));
}

/** The caretaker may have two tabs open. The second to get the claim finds nothing due. */
async function keepUp(rules: DolmenwoodGame, subject: Actor): Promise<void> {
  const planning = () => {
    const write = dueWrite(rules, subject);
    return write && { action: foundry.utils.randomID(), writes: [write] };
  };
  const unwritten = await inTurn(subject, () => transact(rules, subject, planning));
  if (unwritten) throw unwritten;
}

async function keepAllUp(rules: DolmenwoodGame): Promise<void> {
  if (!game.ready || !rules.adapter.effects?.available() || !(await coreLoaded())) return;
  const from = casters();
  const targets = from.flatMap(({ bonuses }) => bonuses).flatMap((bonus) => bonus.targets);
  const subjects = new Set([
    ...targets.flatMap((uuid) => actorAt(uuid) ?? []),
    ...actorsWithItem(effectId()),
  ]);
  for (const subject of [...subjects].filter((actor) => !actor.pack && isCaretaker(actor))) {
    await reporting(() => dueWrite(rules, subject, from) && keepUp(rules, subject));
  }
}

export function installEffects(rules: DolmenwoodGame): void {
  let passes = Promise.resolve();
  let waiting = false;
  // One pass at a time, and one more for all that happened during it.
  const schedule = () => {
    if (waiting) return;
    waiting = true;
    passes = passes.then(() => {
      waiting = false;
      return reporting(() => keepAllUp(rules));
    });
  };
  whenReady(schedule);
  for (const name of CAUSES) hooks.on(name, schedule);
  hooks.on("updateActor", (_: Actor, changes: Flagged) => {
    if (hasFlag(changes, studies.name) || "ownership" in changes) schedule();
  });
  // The unlinked tokens of a subject inherit its new Effect, though the bonus is not theirs.
  hooks.on("createItem", async ({ id }: Item) => {
    if ((await coreLoaded()) && id === effectId()) schedule();
  });
  hooks.on("updateSetting", ({ key }: { key: string }) => {
    if (key.startsWith(`${MODULE}.`)) schedule();
  });
}
