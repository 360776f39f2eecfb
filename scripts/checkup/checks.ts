/** The checks that apply to this world, in their order. */

import { view } from "../actions/situation";
import type { Adapter } from "../adapters/adapter";
import { worldItems } from "../foundry/documents";
import type { Game } from "../games/game";
import { requireRules } from "../games/required";
import { asRefusal, Refused } from "../refused";
import type { Check, Expect } from "./check";
import { documentChecks } from "./documents";
import { dolmenwoodJob } from "./jobs/dolmenwood";
import { neweraJob } from "./jobs/newera";
import { platformChecks } from "./platform";
import { sweep } from "./scratch";
import { sheetChecks } from "./sheets";

/** With no scratch character to try, the world's own are read, and a bad path is the failure. */
function readCharacters(rules: Game, expect: Expect): void {
  const characters = game.actors.filter((actor) => rules.adapter.isCharacter(actor));
  expect("characters > 0", characters.length > 0);
  const faults = characters.flatMap(
    (actor) => faultOf(() => view(rules, actor))?.about(actor.name).message ?? [],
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
function wrapSpell({ adapter, stocking }: Game, expect: Expect): void {
  const spells = worldItems().filter((item) => adapter.isSpell(item));
  expect("spells > 0", spells.length > 0);
  const wrap = (spell: Item) => faultOf(() => new Item.implementation(stocking.wrap(spell) as never));
  if (spells[0] && spells.every(wrap)) throw wrap(spells[0]);
}

function systemChecks(rules: Game): Check[] {
  const adapter = rules.adapter as Adapter;
  const { scratch } = adapter;
  if (!scratch)
    return [
      { name: "characters", run: (expect) => readCharacters(rules, expect) },
      { name: "holder", run: (expect) => wrapSpell(rules, expect) },
    ];
  const job =
    adapter.ruleset === "newera"
      ? neweraJob(rules, adapter, scratch)
      : dolmenwoodJob(rules, adapter, scratch);
  return [...documentChecks(scratch), ...job, ...sheetChecks(rules, scratch)];
}

export function checksFor(rules: Game | undefined): Check[] {
  return [
    { name: "leftovers", run: sweep },
    ...platformChecks,
    ...(rules ? systemChecks(rules) : [{ name: "setUp", run: () => requireRules(rules) }]),
    { name: "removed", run: sweep },
  ];
}
