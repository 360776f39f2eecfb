/** The checks that apply to this world, in their order. */

import { asRefusal, Refused } from "../../base/refused";
import type { Check, Expect } from "../../contracts/checks";
import type { Integration } from "../../contracts/integration";
import { view } from "../../engine/actions/situation";
import { requireIntegration } from "../../engine/current";
import { worldItems } from "../../foundry/documents";
import { documentChecks } from "./documents";
import { platformChecks } from "./platform";
import { sweep } from "./scratch";
import { sheetChecks } from "./sheets";

/** With no scratch character to try, the world's own are read, and a bad path is the failure. */
function readCharacters(integration: Integration, expect: Expect): void {
  const characters = game.actors.filter((actor) => integration.adapter.isCharacter(actor));
  expect("characters > 0", characters.length > 0);
  const faults = characters.flatMap(
    (actor) => faultOf(() => view(integration, actor))?.about(actor.name).message ?? [],
  );
  if (faults.length > 0) throw new Refused("failed", faults.join(" "));
}

function faultOf(attempt: () => unknown): Refused | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    return asRefusal(error);
  }
}

/** Makes a script or a book of each spell in turn, without saving it, until one can be made. */
function wrapSpell({ adapter, libraryMapping }: Integration, expect: Expect): void {
  const spells = worldItems().filter((item) => adapter.isSpell(item));
  expect("spells > 0", spells.length > 0);
  const wrap = (spell: Item) =>
    faultOf(() => new Item.implementation(libraryMapping.wrap([spell])[0] as never));
  if (spells[0] && spells.every(wrap)) throw wrap(spells[0]);
}

async function systemChecks(integration: Integration): Promise<Check[]> {
  const { scratch } = integration.adapter;
  if (!scratch)
    return [
      { name: "characters", run: (expect) => readCharacters(integration, expect) },
      { name: "holder", run: (expect) => wrapSpell(integration, expect) },
    ];
  const job = (await integration.gmTools()).mainJob(scratch);
  return [...documentChecks(scratch), ...job, ...sheetChecks(integration, scratch)];
}

export async function checksFor(integration: Integration | undefined): Promise<Check[]> {
  return [
    { name: "leftovers", run: sweep },
    ...platformChecks,
    ...(integration
      ? await systemChecks(integration)
      : [{ name: "setUp" as const, run: () => requireIntegration(integration) }]),
    { name: "removed", run: sweep },
  ];
}
