/** The bonuses that count reach a subject's sheet through one Effect, which its caretaker keeps up. */

import { MODULE } from "../../../base/module";
import { reporting } from "../../../base/refused";
import { say } from "../../../base/words";
import type { Write } from "../../../contracts/writes";
import { core, coreLoaded } from "../../../core";
import { writePlan } from "../../../engine/writing/transaction";
import { edit, itemCreation, removal } from "../../../engine/writing/writes";
import { actorAt, actorsWithItem, isCaretaker } from "../../../foundry/actors";
import { type Flagged, hasFlag, withUpdates } from "../../../foundry/flags";
import { hooks, whenReady } from "../../../foundry/hooks";
import type { DolmenwoodIntegration } from "../adapter";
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
function dueWrite(integration: DolmenwoodIntegration, subject: Actor, from = casters()): Write | undefined {
  const { adapter } = integration;
  const { effects } = adapter;
  if (!effects) return undefined;
  const { totals } = bonusesOf(integration, subject, from);
  const effect = subject.items.get(effectId());
  if (totals.length === 0) return effect && removal(effect);
  const values = effects.write(totals);
  if (effect) return effects.holds(effect, totals) ? undefined : edit(effect, values);
  const name = say("Dolmenwood.Casting.Bonus.Heading");
  return itemCreation(subject, effectId(), withUpdates(effects.item(), { name }, values));
}

/** The caretaker may have two tabs open. The second to get the claim finds nothing due. */
async function keepUp(integration: DolmenwoodIntegration, subject: Actor): Promise<void> {
  const planning = () => {
    const write = dueWrite(integration, subject);
    return write && { action: foundry.utils.randomID(), writes: [write] };
  };
  await writePlan(integration, subject, planning);
}

async function keepAllUp(integration: DolmenwoodIntegration): Promise<void> {
  if (!game.ready || !integration.adapter.effects?.available() || !(await coreLoaded())) return;
  const from = casters();
  const targets = from.flatMap(({ bonuses }) => bonuses).flatMap((bonus) => bonus.targets);
  const subjects = new Set([
    ...targets.flatMap((uuid) => actorAt(uuid) ?? []),
    ...actorsWithItem(effectId()),
  ]);
  for (const subject of [...subjects].filter((actor) => !actor.pack && isCaretaker(actor))) {
    await reporting(() => dueWrite(integration, subject, from) && keepUp(integration, subject));
  }
}

export function installEffects(integration: DolmenwoodIntegration): void {
  let passes = Promise.resolve();
  let waiting = false;
  // One pass at a time, and one more for all that happened during it.
  const schedule = () => {
    if (waiting) return;
    waiting = true;
    passes = passes.then(() => {
      waiting = false;
      return reporting(() => keepAllUp(integration));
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
