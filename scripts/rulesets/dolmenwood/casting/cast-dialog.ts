/** What is asked before a cast: whether it gives a bonus, and to whom. */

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

/** The user's targets, the caster and the party. With no target, the caster is the one chosen. */
function candidates({ adapter }: DolmenwoodIntegration, caster: Actor) {
  const targeted = [...game.user.targets].flatMap(({ actor }) =>
    actor ? { uuid: actor.uuid, name: nameOf(actor), checked: true } : [],
  );
  const party = game.actors.filter(
    (actor) => adapter.isCharacter(actor) && actor.hasPlayerOwner && isKnown(actor),
  );
  const all = [
    ...targeted,
    { uuid: caster.uuid, name: caster.name, checked: targeted.length === 0 },
    ...party.map(({ uuid, name }) => ({ uuid, name, checked: false })),
  ];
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
  command: Command<"dolmenwood">,
): CommandDialog<Command<"dolmenwood">> | undefined {
  if (command.type !== "cast") return undefined;
  const spell = view(integration, actor).prepared.find(({ spell }) => spell.key === command.spell)?.spell
    .name;
  const { round, turn, bonus } = dolmenwoodCore.limits();
  const units = { rounds: round, turns: turn, hours: HOUR, days: DAY };
  return {
    title: spell ? say("Dolmenwood.Casting.CastNamed", { spell }) : say("Dolmenwood.Casting.Cast"),
    icon: "fa-solid fa-wand-sparkles",
    submit: say("Dolmenwood.Casting.Cast"),
    template: "dolmenwood/cast",
    context: {
      statistics: STATISTICS.map((value) => ({ value, label: say(`Dolmenwood.Statistic.${value}`) })),
      bonus,
      units: entriesOf(units).map(([unit, value]) => ({
        value,
        label: say(`Dolmenwood.Casting.Unit.${unit}`),
        selected: value === turn,
      })),
      targets: candidates(integration, actor),
    },
    wire: showTermsOnDemand,
    read: (form: BonusFields) => ({ ...command, bonus: readBonus(form) }),
  };
}
