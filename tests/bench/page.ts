/** The part of the benchmarks that runs in the page. It is built from the module's own source. */

import { adapterFrom } from "../../scripts/adapters/registering";
import { integrationFor } from "../../scripts/app/integrating";
import { RULESETS } from "../../scripts/app/registry";
import type { Integration } from "../../scripts/contracts/integration";
import { registerRulesets } from "../../scripts/contracts/ruleset";
import { type Command, core, coreReady, loadRules } from "../../scripts/core";
import { situation } from "../../scripts/engine/actions/situation";
import { createItem } from "../../scripts/foundry/documents";
import { newera } from "../../scripts/rulesets/newera";
import { plan as planTrance } from "../../scripts/rulesets/newera/planning";

export { search } from "./search";

registerRulesets(RULESETS);
loadRules("newera");
await coreReady();
const integration: Integration = integrationFor(adapterFrom(newera.builtIn));
const actor = game.user.character as Actor;

/** The mean time of one call in milliseconds. A single call is shorter than the page's clock can tell. */
function batch(calls: number, work: () => unknown): number {
  const start = performance.now();
  for (let call = 0; call < calls; call++) work();
  return (performance.now() - start) / calls;
}

function spellData(name: string, index: number) {
  return { name, type: "Spell", system: { level: 1 + (index % 8), rarity: 1, school: "PY", castType: "S" } };
}

/** Gives the character this many known spells, and scripts of other spells. */
export async function stock(spells: number, scripts: number): Promise<void> {
  const old = actor.items.filter((item) => (item.type as string) !== "Class").flatMap(({ id }) => id ?? []);
  await actor.deleteEmbeddedDocuments("Item", old);
  const known = Array.from({ length: spells }, (_, index) => spellData(`Known ${index}`, index));
  await actor.createEmbeddedDocuments("Item", known as never);
  for (let index = 0; index < scripts; index++) {
    const spell = new Item.implementation(spellData(`Written ${index}`, index) as never);
    await createItem(integration.scriptData?.(spell) ?? {}, actor);
  }
}

/** Reads the actor, resolves a Learn that succeeds, unlocks and hones, and makes its card. */
export function action(): number {
  const script = actor.items.find((item) => (item.type as string) === "Item") as Item;
  const command: Command = { type: "learn", script: script.uuid };
  const named = new Map([[script.uuid, script]]);
  return batch(500, () => {
    const progress = core.resolve(
      "newera",
      situation(integration, actor, command, named) as never,
      command,
      "id",
      [[12]],
    );
    if (progress.type !== "done" || !progress.card) throw new Error("The action did not finish.");
  });
}

export function view(): number {
  return batch(50, () => core.view(integration.ruleset, situation(integration, actor)));
}

/** For all the character's scripts. It includes reading the actor, and what meditating again would be worth. */
export function plan(): number {
  return batch(5, () => {
    const { next, exact } = planTrance(integration as never, actor, undefined);
    if (!next || !exact) throw new Error("There was no exact plan.");
  });
}
