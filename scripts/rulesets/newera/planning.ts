/** Advice on a trance: the scripts that a user has ticked, the plan for them, and playing it out. */

import * as v from "valibot";
import { refusal } from "../../base/refused";
import { say } from "../../base/words";
import type { NeweraEvent, NeweraView, Plan, RecordOf } from "../../core";
import type { Done } from "../../engine/actions/act";
import { act } from "../../engine/actions/act";
import { situation, view } from "../../engine/actions/situation";
import { refreshPanels } from "../../ui/panel";
import type { NeweraIntegration } from "./adapter";
import { neweraCore } from "./core";

/** Long enough to click Stop. */
const PAUSE_MS = 900;

/** By the UUID of each actor. Ticks are a wish of the moment, and are not stored. */
const ticks = new Map<string, Set<string>>();
const runs = new Map<string, { count: number; stopped: boolean }>();

export function ticksOf({ uuid }: Actor): Set<string> {
  return ticks.get(uuid) ?? (ticks.set(uuid, new Set()).get(uuid) as Set<string>);
}

/** `wanted` are UUIDs. By default they are those of all the scripts in view. */
export function plan(integration: NeweraIntegration, actor: Actor, wanted: unknown): Plan {
  const all = view(integration, actor).scripts.map(({ uuid }) => uuid);
  if (!v.is(v.nullish(v.array(v.string())), wanted)) throw refusal("bad-command", { detail: "scripts" });
  return neweraCore.plan(situation(integration, actor), wanted ?? all);
}

/** The readings are one action, which is written after the last. Until then none has happened, so no result is shown. */
export async function runPlan(integration: NeweraIntegration, actor: Actor): Promise<void> {
  if (runs.has(actor.uuid)) return;
  const command = { type: "run-plan" as const, scripts: [...ticksOf(actor)], limit: 1 };
  const run = { count: 0, stopped: false };
  const readings = ({ events }: RecordOf) =>
    (events as NeweraEvent[]).filter((event) => event.type === "read");
  const extend = async ({ record }: Done) => {
    if (run.stopped || readings(record).length <= run.count) return undefined;
    run.count++;
    refreshPanels();
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    return run.stopped ? undefined : { ...command, limit: run.count + 1 };
  };
  runs.set(actor.uuid, run);
  await act(integration, actor, command, { extend }).finally(() => {
    runs.delete(actor.uuid);
    refreshPanels();
  });
}

export function stopPlan(actor: Actor): void {
  const run = runs.get(actor.uuid);
  if (run) run.stopped = true;
}

/** The context of `templates/newera/plan.hbs`, if anything is ticked. */
export function planContext(integration: NeweraIntegration, actor: Actor, { scripts, mind }: NeweraView) {
  const ticked = scripts.filter(({ uuid, chance }) => chance !== null && ticksOf(actor).has(uuid));
  if (ticked.length === 0) return undefined;
  const { next, expected, afresh, exact, atLeast } = plan(
    integration,
    actor,
    ticked.map(({ uuid }) => uuid),
  );
  const number = (value: number) => value.toLocaleString(game.i18n.lang, { maximumFractionDigits: 2 });
  const inTrance = mind.type === "semi-conscious";
  const count = new Set(ticked.map(({ spell }) => spell.key)).size;
  const sentences = [
    next && say(`NewEra.Plan.${atLeast ? "AtLeast" : "Expect"}`, { expected: number(expected), count }),
    !next && inTrance && say("NewEra.Plan.NothingFits"),
    say(`NewEra.Plan.${inTrance ? "Again" : "Afresh"}`, { expected: number(afresh), count }),
    !exact && say("NewEra.Plan.Estimate"),
  ];
  return {
    next: ticked.find(({ uuid }) => next?.type === "learn" && next.script === uuid)?.spell,
    text: sentences.filter(Boolean).join(" "),
    run: runs.get(actor.uuid),
  };
}
