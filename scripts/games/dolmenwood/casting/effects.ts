/** The bonuses that count reach a subject's sheet through one Effect, which its caretaker keeps up. */

import { core, coreLoaded, type Total } from "../../../core";
import { type Flagged, hasFlag, withUpdates } from "../../../flags";
import { allActors, isCaretaker } from "../../../foundry/actors";
import { createItem, update } from "../../../foundry/documents";
import { hooks } from "../../../foundry/hooks";
import { MODULE } from "../../../module";
import { reporting } from "../../../refused";
import { say } from "../../../words";
import type { DolmenwoodGame } from "..";
import { studies } from "../flags";
import { bonusesOf, casters } from "./bonuses";

const CAUSES = [
  "ready",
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

async function keepUp({ adapter }: DolmenwoodGame, subject: Actor, totals: Total[]): Promise<void> {
  const effect = subject.items.get(effectId());
  if (totals.length === 0) {
    if (effect) await adapter.remove(effect);
  } else if (!effect) {
    const identity = { _id: effectId(), name: say("Dolmenwood.Casting.Bonus.Heading") };
    await createItem(withUpdates(adapter.effectItem(), identity, adapter.writeEffect(totals)), subject);
  } else if (!adapter.effectHolds(effect, totals)) {
    await update(effect, adapter.writeEffect(totals));
  }
}

async function keepAllUp(rules: DolmenwoodGame): Promise<void> {
  if (!game.ready || !rules.adapter.hasEffects() || !(await coreLoaded())) return;
  const from = casters();
  const targets = new Set(from.flatMap(({ bonuses }) => bonuses).flatMap((bonus) => bonus.targets));
  const id = effectId();
  const subjects = allActors().filter((actor) => targets.has(actor.uuid) || actor.items.has(id));
  for (const subject of subjects.filter(isCaretaker)) {
    await reporting(() => keepUp(rules, subject, bonusesOf(rules, subject, from).totals));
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
  for (const name of CAUSES) hooks.on(name, schedule);
  hooks.on("updateActor", (_: Actor, changes: Flagged) => {
    if (hasFlag(changes, studies.name) || "ownership" in changes) schedule();
  });
  hooks.on("updateSetting", ({ key }: { key: string }) => {
    if (key.startsWith(`${MODULE}.`)) schedule();
  });
}
