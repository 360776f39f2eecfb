/** What happens to a caster at the table, passed on to the rules. */

import { react } from "../../../actions/act";
import { view } from "../../../actions/situation";
import { coreLoaded } from "../../../core";
import { hasFlag } from "../../../flags";
import { inCombat, isCaretaker } from "../../../foundry/actors";
import { onEnterCombat } from "../../../foundry/combats";
import { hooks } from "../../../foundry/hooks";
import { type Data, MODULE } from "../../../module";
import { reporting } from "../../../refused";
import { notify, say } from "../../../words";
import type { DolmenwoodGame } from "..";
import { studies } from "../flags";

/** Someone of whom the rules have no record has nothing at stake, and is left without a flag. */
function isOnRecord({ adapter }: DolmenwoodGame, actor: Actor | null): actor is Actor {
  return actor !== null && adapter.isCharacter(actor) && hasFlag(actor, studies.name);
}

/** Only the hook before an update knows the old value. The options carry it, and may serve many actors. */
function onHarm(rules: DolmenwoodGame, callback: (actor: Actor) => unknown): void {
  const { adapter } = rules;
  const note = (actor: Actor) => `${MODULE}HitPoints${actor.id}`;
  hooks.on("preUpdateActor", (actor: Actor, _: Data, options: Data) => {
    if (isOnRecord(rules, actor) && inCombat(actor)) options[note(actor)] = adapter.hitPoints(actor);
  });
  hooks.on("updateActor", (actor: Actor, changes: Data, options: Data, userId: string) => {
    const before = options[note(actor)];
    // Read from the changes, since another's update may have reached the actor in between.
    if (
      userId === game.user.id &&
      typeof before === "number" &&
      (adapter.hitPoints(changes) ?? before) < before
    )
      callback(actor);
  });
}

async function warnOfMoving(rules: DolmenwoodGame, actor: Actor): Promise<void> {
  if (!(await coreLoaded())) return;
  const { declaration } = view(rules, actor);
  if (!declaration || declaration.stage === "disrupted") return;
  notify("warn", say("Dolmenwood.Casting.Moved", { name: actor.name, spell: declaration.spell.name }));
}

export function installReactions(rules: DolmenwoodGame): void {
  rules.adapter.onRest?.(async (actor) => {
    if (isOnRecord(rules, actor)) await react(rules, actor, { type: "rest" });
  });

  onEnterCombat((actor) => {
    if (isOnRecord(rules, actor) && isCaretaker(actor)) void react(rules, actor, { type: "enter-combat" });
  });

  onHarm(rules, (actor) => react(rules, actor, { type: "disrupt", cause: "harm" }));

  Hooks.on("updateToken", ({ actor }, changes) => {
    if (!("x" in changes || "y" in changes) || !isOnRecord(rules, actor) || !inCombat(actor)) return;
    if (actor.isOwner) void reporting(() => warnOfMoving(rules, actor));
  });
}
