/** The checks that apply to this world, in their order. */

import type { Adapter } from "../adapters/adapter";
import type { Game } from "../games/game";
import type { Check } from "./check";
import { documentChecks } from "./documents";
import { dolmenwoodJob } from "./jobs/dolmenwood";
import { neweraJob } from "./jobs/newera";
import { platformChecks } from "./platform";
import { sweep } from "./scratch";
import { sheetChecks } from "./sheets";

function systemChecks(rules: Game): Check[] {
  const adapter = rules.adapter as Adapter;
  const { scratch } = adapter;
  if (!scratch) return [];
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
