/** Keeps a declared spell in step with the tracker, which knows only that someone has declared magic. */

import { idle } from "../../../base/queue";
import { asRefusal, reporting } from "../../../base/refused";
import { say } from "../../../base/words";
import { core, coreReady, type DolmenwoodView } from "../../../core";
import { act } from "../../../engine/actions/act";
import { view } from "../../../engine/actions/situation";
import { askAndGive } from "../../../features/panel/commands";
import { combatantOf } from "../../../foundry/actors";
import { update } from "../../../foundry/documents";
import type { DolmenwoodIntegration } from "../adapter";

async function askWhichSpell(
  integration: DolmenwoodIntegration,
  actor: Actor,
  { prepared }: DolmenwoodView,
): Promise<void> {
  const prospects = prepared.flatMap(({ declare }) => declare?.prospect ?? []);
  const [first] = prospects;
  if (!first) return;
  if (first.type === "closed" && prospects.every(({ type }) => type === "closed"))
    throw core.explain(first.refusal).about(actor.name);

  await askAndGive(integration, actor, {
    title: say("Dolmenwood.Casting.Declare"),
    icon: "fa-solid fa-wand-sparkles",
    submit: say("Dolmenwood.Casting.Declare"),
    template: "dolmenwood/declare",
    context: { spells: prepared.map(({ spell }) => spell) },
    read: ({ spell }: { spell: string }) => ({ type: "declare", spell }),
  });
}

/** What we write to the tracker comes back here, and finds nothing left to do. */
async function followTracker(
  integration: DolmenwoodIntegration,
  actor: Actor,
  magic: boolean,
): Promise<void> {
  await coreReady();
  await idle(actor);
  const state = view(integration, actor);
  try {
    if (magic && !state.declaration && state.keepsBooks) await askWhichSpell(integration, actor, state);
    if (!magic && state.declaration?.stage === "declared")
      await act(integration, actor, { type: "withdraw" });
  } catch (error) {
    // The tracker must not show a change that the rules have refused.
    const combatant = asRefusal(error).code === "too-late-to-declare" && combatantOf(actor);
    const changes = combatant && integration.adapter.writeDeclaration(combatant, !magic);
    if (changes) await update(combatant, changes);
    throw error;
  }
}

export function installDeclaring(integration: DolmenwoodIntegration): void {
  const { adapter } = integration;
  adapter.onDeclaration?.((actor, magic) => {
    if (adapter.isCharacter(actor) && actor.isOwner)
      void reporting(() => followTracker(integration, actor, magic));
  });
}
