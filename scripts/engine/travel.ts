/**
 * Taking a character to another world, through a file or a compendium. Their times mean nothing without the clock
 * that they were read from, so an export notes that clock, and an import moves them onto its own.
 */

import * as v from "valibot";
import { type Data, MODULE } from "../base/module";
import { inTurn } from "../base/queue";
import { ifReadable, naming, reporting } from "../base/refused";
import type { Integration } from "../contracts/integration";
import { core, coreReady } from "../core";
import { exportedFromWorld, update } from "../foundry/documents";
import { hasFlag, ownFlag, withUpdates } from "../foundry/flags";
import { hooks } from "../foundry/hooks";
import { deletion } from "../foundry/versions";
import { wrapMethod } from "../foundry/wrapping";
import { lastActionFlag } from "./actions/last-action";
import { table } from "./actions/situation";
import { stateFlag } from "./spells/keyed-flags";

/** On exported data only. */
const departure = ownFlag("departure", 1, {
  world: v.string(),
  worldTime: v.number(),
  clockKept: v.boolean(),
  uuid: v.string(),
  packed: v.optional(v.unknown()),
});

function leaving(integration: Integration, actor: Actor): Data {
  const { world = "", worldTime, clockKept } = table(integration);
  const { packed, changes } = ifReadable(() => integration.luggage?.pack(actor)) ?? {};
  return { ...changes, ...departure.update({ world, worldTime, clockKept, uuid: actor.uuid, packed }) };
}

/** The update that settles a newcomer, if the actor is one. */
function arrival(integration: Integration, actor: Actor): Data | undefined {
  const flag = stateFlag(integration.ruleset);
  const [state, left, here] = [flag.read(actor), departure.read(actor), table(integration)];
  if (!state) return undefined;
  if (!left) {
    // A state that names its world has its times ended by the rules. An older one must first be told where it is from.
    const world = exportedFromWorld(actor);
    return !state.world && world && world !== here.world ? flag.update({ ...state, world }) : undefined;
  }
  const moved = core.arrive(integration.ruleset, state, { ...here, ...left }, here);
  const original =
    left.world === here.world && left.uuid !== actor.uuid && fromUuidSync(left.uuid, { strict: false });
  // A copy beside its original does not take over the bonuses that the original is enjoying.
  const settled =
    integration.luggage?.unpack(actor, moved, left.packed, original ? actor.uuid : left.uuid) ?? moved;
  return {
    ...flag.update(settled),
    ...deletion(`flags.${MODULE}`, departure.name),
    // The last action's record is on the old clock, so it can no longer be taken back.
    ...(hasFlag(actor, lastActionFlag.name) &&
      lastActionFlag.update({ steps: lastActionFlag.read(actor)?.steps })),
  };
}

export function installTravel(integration: Integration): void {
  const travels = (actor: Actor) =>
    !actor.pack && integration.adapter.isCharacter(actor) && hasFlag(actor, integration.ruleset);
  wrapMethod("Actor", "toCompendium", (actor, proceed) => {
    const data = proceed() as Data;
    return travels(actor) && hasFlag(data, integration.ruleset)
      ? withUpdates(data, leaving(integration, actor))
      : data;
  });

  const welcome = (actor: Actor, userId: string) => {
    if (userId !== game.user.id || !travels(actor)) return;
    void reporting(() =>
      inTurn(actor, async () => {
        await coreReady();
        const changes = naming(actor, () => arrival(integration, actor));
        if (changes) await update(actor, changes);
      }),
    );
  };
  hooks.on("createActor", (actor: Actor, _: Data, userId: string) => welcome(actor, userId));
  // Import Data is an update that replaces each field whole.
  hooks.on("updateActor", (actor: Actor, _: Data, options: Data, userId: string) => {
    if (options.recursive === false) welcome(actor, userId);
  });
}
