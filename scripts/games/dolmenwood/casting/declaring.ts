/** Keeps a declared spell in step with the tracker, which knows only that someone has declared magic. */

import { act } from "../../../actions/act";
import { idle } from "../../../actions/queue";
import { view } from "../../../actions/situation";
import { core, coreReady, type DolmenwoodView } from "../../../core";
import { combatantOf } from "../../../foundry/actors";
import { update } from "../../../foundry/documents";
import { asRefusal, reporting } from "../../../refused";
import { performAsked } from "../../../ui/perform";
import { say } from "../../../words";
import type { DolmenwoodGame } from "..";

async function askWhichSpell(
  rules: DolmenwoodGame,
  actor: Actor,
  { prepared }: DolmenwoodView,
): Promise<void> {
  const prospects = prepared.flatMap(({ declare }) => declare?.prospect ?? []);
  const [first] = prospects;
  if (!first) return;
  if (first.type === "closed" && prospects.every(({ type }) => type === "closed"))
    throw core.explain(first.refusal).about(actor.name);

  await performAsked(rules, actor, {
    title: say("Dolmenwood.Casting.Declare"),
    icon: "fa-solid fa-wand-sparkles",
    submit: say("Dolmenwood.Casting.Declare"),
    template: "dolmenwood/declare",
    context: { spells: prepared.map(({ spell }) => spell) },
    read: (form) => ({ type: "declare", spell: String(form.get("spell")) }),
  });
}

/** What we write to the tracker comes back here, and finds nothing left to do. */
async function followTracker(rules: DolmenwoodGame, actor: Actor, magic: boolean): Promise<void> {
  await coreReady();
  await idle(actor);
  const state = view(rules, actor);
  try {
    if (magic && !state.declaration && state.keepsBooks) await askWhichSpell(rules, actor, state);
    if (!magic && state.declaration?.stage === "declared") await act(rules, actor, { type: "withdraw" });
  } catch (error) {
    // The tracker must not show a change that the rules have refused.
    const combatant = asRefusal(error).code === "too-late-to-declare" && combatantOf(actor);
    const changes = combatant && rules.adapter.writeDeclaration(combatant, !magic);
    if (changes) await update(combatant, changes);
    throw error;
  }
}

export function installDeclaring(rules: DolmenwoodGame): void {
  const { adapter } = rules;
  adapter.onDeclaration?.((actor, magic) => {
    if (adapter.isCharacter(actor) && actor.isOwner) void reporting(() => followTracker(rules, actor, magic));
  });
}
