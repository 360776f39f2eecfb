/** The checks that apply to this world, in their order. */

import { view } from "../actions/situation";
import type { Adapter } from "../adapters/adapter";
import type { Game } from "../games/game";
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
  for (const actor of characters) view(rules, actor);
  expect("characters > 0", characters.length > 0);
}

function systemChecks(rules: Game): Check[] {
  const adapter = rules.adapter as Adapter;
  const { scratch } = adapter;
  if (!scratch) return [{ name: "characters", run: (expect) => readCharacters(rules, expect) }];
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
    ...(rules ? systemChecks(rules) : []),
    { name: "removed", run: sweep },
  ];
}
