/** What is asked before a cast that gives a bonus: what it is, and who gets it. */

import { entriesOf } from "../../../base/module";
import { DAY, HOUR } from "../../../base/seconds";
import { say } from "../../../base/words";
import type { CommandDialog } from "../../../contracts/command-dialog";
import type { Bestowal, Command, Statistic } from "../../../core";
import { view } from "../../../engine/actions/situation";
import { type Group, valuesIn } from "../../../foundry/forms";
import { isKnown, nameOf } from "../../../foundry/visibility";
import type { DurationFields } from "../../../ui/dialog";
import { readDuration } from "../../../ui/dialog";
import type { DolmenwoodIntegration } from "../adapter";
import { dolmenwoodCore } from "../core";

const STATISTICS: Statistic[] = [
  "armour-class",
  "attack",
  "damage",
  "saves",
  "doom",
  "ray",
  "hold",
  "blast",
  "spell",
  "magic-resistance",
  "speed",
];

/** The user's targets, the caster and the party. With no target, those who had the bonus last time are chosen. */
function candidates({ adapter }: DolmenwoodIntegration, caster: Actor, last = [caster.uuid]) {
  const targeted = [...game.user.targets].flatMap(({ actor }) =>
    actor ? { uuid: actor.uuid, name: nameOf(actor), checked: true } : [],
  );
  const party = game.actors.filter(
    (actor) => adapter.isCharacter(actor) && actor.hasPlayerOwner && isKnown(actor),
  );
  const others = [caster, ...party].map(({ uuid, name }) => ({
    uuid,
    name,
    checked: targeted.length === 0 && last.includes(uuid),
  }));
  const all = [...targeted, ...others];
  return all.filter(({ uuid }, at) => all.findIndex((first) => first.uuid === uuid) === at);
}

type BonusFields = DurationFields & { statistic: Statistic | ""; target: Group; bonus: number };

function readBonus(form: BonusFields): Bestowal | null {
  const { statistic, target, bonus } = form;
  return statistic
    ? { statistic, targets: valuesIn(target), amount: bonus, seconds: readDuration(form) }
    : null;
}

/** The terms are disabled as well as hidden, so that a fault in them cannot hold up a plain cast. */
function showTermsOnDemand(form: HTMLFormElement): void {
  const terms = form.querySelector("fieldset") as HTMLFieldSetElement;
  const statistic = form.querySelector("[name=statistic]") as HTMLSelectElement;
  statistic.addEventListener("input", () => {
    terms.disabled = !statistic.value;
  });
}

export function castingDialog(
  integration: DolmenwoodIntegration,
  actor: Actor,
  command: Command<"dolmenwood"> & { type: "cast" },
): CommandDialog<Command<"dolmenwood">> {
  const spell = view(integration, actor).prepared.find(({ spell }) => spell.key === command.spell)?.spell
    .name;
  const { round, turn, bonus } = dolmenwoodCore.limits();
  const units = { rounds: round, turns: turn, hours: HOUR, days: DAY };
  const { statistic = STATISTICS[0], amount = 1, seconds = turn, targets } = command.bonus ?? {};
  const size = Object.values(units).findLast((size) => seconds % size === 0) ?? round;
  return {
    title: spell ? say("Dolmenwood.Casting.CastNamed", { spell }) : say("Dolmenwood.Casting.Cast"),
    icon: "fa-solid fa-wand-sparkles",
    submit: say("Dolmenwood.Casting.Cast"),
    template: "dolmenwood/cast",
    context: {
      statistics: STATISTICS.map((value) => ({
        value,
        label: say(`Dolmenwood.Statistic.${value}`),
        selected: value === statistic,
      })),
      bonus,
      amount,
      length: Math.ceil(seconds / size),
      units: entriesOf(units).map(([unit, value]) => ({
        value,
        label: say(`Dolmenwood.Casting.Unit.${unit}`),
        selected: value === size,
      })),
      targets: candidates(integration, actor, targets),
    },
    wire: showTermsOnDemand,
    read: (form: BonusFields) => ({ ...command, bonus: readBonus(form) }),
  };
}
