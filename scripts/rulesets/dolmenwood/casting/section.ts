/** The top of a character's panel: memorising, the spells in memory, and bonuses. */

import { say } from "../../../base/words";
import type { DolmenwoodView, Prepared } from "../../../core";
import { askAndGive, giveCommand } from "../../../features/panel/commands";
import { type Button, button, type Handlers } from "../../../ui/buttons";
import { render } from "../../../ui/templates";
import type { DolmenwoodIntegration } from "../adapter";
import { drawBonuses } from "./bonus-list";
import { castingDialog } from "./cast-dialog";
import { memorise } from "./memorising";

export interface CastingSection {
  draw(state: DolmenwoodView): Promise<string>;
  buttons: Handlers;
  change(field: string, input: HTMLInputElement): unknown;
}

function spellRow({ spell, copies, cast, declare }: Prepared, { declaration }: DolmenwoodView) {
  const named = (offer: Prepared["cast"], action: "Cast" | "Declare") =>
    button(
      offer,
      say(`Dolmenwood.Casting.${action}`),
      say(`Dolmenwood.Casting.${action}Named`, { spell: spell.name }),
    );
  const mayDeclare = declare && (!declaration || declare.prospect.type === "open");
  return {
    spell,
    copies: copies > 1 && copies,
    bonus: {
      action: "cast-bonus",
      value: JSON.stringify(cast.command),
      icon: "shield-halved",
      name: say("Dolmenwood.Casting.WithBonus", { spell: spell.name }),
    },
    buttons: [...(mayDeclare ? [named(declare, "Declare")] : []), named(cast, "Cast")],
  };
}

/** Each reason once. A declared spell is reason enough why the others cannot be cast. */
function reasons(rows: ReturnType<typeof spellRow>[], { declaration }: DolmenwoodView): string[] {
  const telling = rows.filter(
    ({ spell }) => !declaration || (declaration.stage === "declared" && declaration.spell.key === spell.key),
  );
  return [...new Set(telling.flatMap((row) => row.buttons).flatMap(({ reason }) => reason ?? []))];
}

function declarationRow({ declaration, withdraw, failedSave, harm }: DolmenwoodView) {
  if (!declaration) return undefined;
  const buttons: Button[] = [];
  if (withdraw) buttons.push(button(withdraw, say("Dolmenwood.Casting.Withdraw")));
  if (failedSave) buttons.push(button(failedSave, say("Dolmenwood.Casting.FailedSave")));
  if (harm) {
    // The GM's ruling is itself the override.
    const ruling = button(harm, say("Dolmenwood.Casting.Harmed"));
    buttons.push({ label: ruling.label, name: ruling.name, command: ruling.override ?? ruling.command });
  }
  const { stage, spell } = declaration;
  return {
    stage,
    spells: [spell],
    text: say(`Dolmenwood.Casting.Stage.${stage}`, { spell: spell.name }),
    buttons,
  };
}

async function drawSpells(actor: Actor, state: DolmenwoodView): Promise<string> {
  if (!state.keepsBooks || state.ranks.length === 0) return "";
  const rows = state.prepared.map((prepared) => spellRow(prepared, state));

  return render("dolmenwood/casting", {
    owner: actor.isOwner,
    canSpeak: state.canSpeak,
    handFree: state.handFree,

    declaration: declarationRow(state),
    rows,
    reasons: reasons(rows, state),
  });
}

/** The buttons that begin a caster's day. */
export function dailyButtons({ keepsBooks, ranks, memorise, morning }: DolmenwoodView) {
  if (!keepsBooks || ranks.length === 0) return { daily: [] };
  const own = {
    ...button(
      { command: { type: "memorise", spells: [] }, prospect: memorise },
      say("Dolmenwood.Casting.Memorise"),
    ),
    action: "memorise",
  };
  return {
    daily: [...(morning ? [button(morning, say("Dolmenwood.Casting.Morning"))] : []), own],
    rested: own,
  };
}

export function castingSection(integration: DolmenwoodIntegration, actor: Actor): CastingSection {
  return {
    draw: async (state) => (await drawSpells(actor, state)) + (await drawBonuses(integration, actor)),
    buttons: {
      memorise: (json) => memorise(integration, actor, { override: JSON.parse(json).override === true }),
      "cast-bonus": (json) =>
        askAndGive(integration, actor, castingDialog(integration, actor, JSON.parse(json))),
    },
    change(field, { checked }) {
      if (field !== "canSpeak" && field !== "handFree") return;
      return giveCommand(integration, actor, { type: "set-freedom", [field]: checked });
    },
  };
}
