/** The bonuses that a character has received and given, as the panel lists them. */

import { say } from "../../../base/words";
import { type BonusView, core } from "../../../core";
import { actorAt } from "../../../foundry/actors";
import { isKnown, nameOf } from "../../../foundry/visibility";
import { render } from "../../../ui/templates";
import type { DolmenwoodIntegration } from "../adapter";
import { bonusesOf } from "./bonuses";

function nameAt(uuid: string): string {
  const actor = actorAt(uuid);
  return actor ? nameOf(actor) : say("Dolmenwood.Casting.Bonus.Gone");
}

function row(actor: Actor, { caster, bonus, leftSeconds, counts }: BonusView) {
  const { id, spell, targets, statistic, amount } = bonus;
  const own = caster === actor.uuid;
  const received = targets.includes(actor.uuid);
  const source = actorAt(caster);
  const facts = {
    spell: source && !isKnown(source) ? say("Dolmenwood.Casting.Bonus.Unknown") : spell,
    time: core.duration(leftSeconds),
  };
  return {
    effect: say("Dolmenwood.Casting.Bonus.Effect", {
      statistic: say(`Dolmenwood.Statistic.${statistic}`),
      amount: amount < 0 ? amount : `+${amount}`,
    }),
    spells: facts.spell === spell ? [{ name: spell }] : [],
    standing: received ? (counts ? ("counts" as const) : ("outdone" as const)) : ("given" as const),
    detail: own
      ? say("Dolmenwood.Casting.Bonus.On", {
          ...facts,
          targets: targets.map(nameAt).join(say("Comma")),
        })
      : say("Dolmenwood.Casting.Bonus.From", { ...facts, caster: nameAt(caster) }),
    end: own &&
      actor.isOwner && {
        label: say("Dolmenwood.Casting.Bonus.End"),
        name: say("Dolmenwood.Casting.Bonus.EndNamed", { spell }),
        command: JSON.stringify({ type: "end-bonus", bonus: id }),
      },
  };
}

export async function drawBonuses(integration: DolmenwoodIntegration, actor: Actor): Promise<string> {
  const { received, given, totals } = bonusesOf(integration, actor);
  const rows = [...received, ...given].map((bonus) => row(actor, bonus));
  if (rows.length === 0) return "";
  return render("dolmenwood/bonuses", {
    rows: rows.map((one) => ({ ...one, tag: say(`Dolmenwood.Casting.Bonus.${one.standing}`) })),
    byHand: totals.length > 0 && !integration.adapter.effects?.available(),
  });
}
