/** What happens to a caster at the table, passed on to the rules. */

import { type Data, MODULE } from "../../../base/module";
import { reporting } from "../../../base/refused";
import { notify, say } from "../../../base/words";
import { coreLoaded } from "../../../core";
import { react } from "../../../engine/actions/act";
import { view } from "../../../engine/actions/situation";
import { inCombat, isCaretaker } from "../../../foundry/actors";
import { onEnterCombat } from "../../../foundry/combats";
import { hasFlag } from "../../../foundry/flags";
import { hooks } from "../../../foundry/hooks";
import type { DolmenwoodIntegration } from "../adapter";
import { dolmenwoodCore } from "../core";
import { studies } from "../flags";

/** Someone of whom the rules have no record has nothing at stake, and is left without a flag. */
function isOnRecord({ adapter }: DolmenwoodIntegration, actor: Actor | null): actor is Actor {
  return actor !== null && adapter.isCharacter(actor) && hasFlag(actor, studies.name);
}

/** Only the hook before an update knows the old value. The options carry it, and may serve many actors. */
function onHarm(integration: DolmenwoodIntegration, callback: (actor: Actor) => unknown): void {
  const { adapter } = integration;
  const note = (actor: Actor) => `${MODULE}HitPoints${actor.id}`;
  hooks.on("preUpdateActor", (actor: Actor, _: Data, options: Data) => {
    if (isOnRecord(integration, actor) && inCombat(actor)) options[note(actor)] = adapter.hitPoints(actor);
  });
  hooks.on("updateActor", async (actor: Actor, changes: Data, options: Data, userId: string) => {
    const before = options[note(actor)];
    if (userId !== game.user.id || typeof before !== "number") return;
    // Read from the changes, since another's update may have reached the actor in between.
    const after = adapter.hitPoints(changes) ?? before;
    if ((await coreLoaded()) && dolmenwoodCore.isHarm(before, after)) callback(actor);
  });
}

async function warnOfMoving(integration: DolmenwoodIntegration, actor: Actor): Promise<void> {
  if (!(await coreLoaded())) return;
  const { declaration } = view(integration, actor);
  if (!declaration || declaration.stage === "disrupted") return;
  notify("warn", say("Dolmenwood.Casting.Moved", { name: actor.name, spell: declaration.spell.name }));
}

export function installReactions(integration: DolmenwoodIntegration): void {
  integration.adapter.onRest?.(async (actor) => {
    if (isOnRecord(integration, actor)) await react(integration, actor, { type: "rest" });
  });

  onEnterCombat((actor) => {
    if (isOnRecord(integration, actor) && isCaretaker(actor))
      void react(integration, actor, { type: "enter-combat" });
  });

  onHarm(integration, (actor) => react(integration, actor, { type: "disrupt", cause: "harm" }));

  Hooks.on("updateToken", ({ actor }, changes) => {
    if (!("x" in changes || "y" in changes) || !isOnRecord(integration, actor) || !inCombat(actor)) return;
    if (actor.isOwner) void reporting(() => warnOfMoving(integration, actor));
  });
}
