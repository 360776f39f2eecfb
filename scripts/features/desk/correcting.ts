/** The fields of a correction. Each shows a present value, and reads as nothing until the GM changes it. */

import { refusal } from "../../base/refused";
import { DAY, HOUR, MINUTE, MOST_SECONDS } from "../../base/seconds";
import { say } from "../../base/words";
import type { CommandDialog } from "../../contracts/command-dialog";
import type { Command } from "../../core";
import type { Entered } from "../../foundry/forms";

export interface Field<T> {
  /** What `templates/desk/correct.hbs` draws. */
  context: object;
  read(form: Entered): T | undefined;
}

const UNITS = { day: DAY, hour: HOUR, minute: MINUTE };
type Unit = keyof typeof UNITS;

/** A length of time, with a box for each unit from the largest down. An empty box is zero. */
export function span(name: string, label: string, seconds: number, units: Unit[]): Field<number> {
  let left = seconds;
  const boxes = units.map((unit, at) => {
    const size = UNITS[unit];
    const value = at < units.length - 1 ? Math.floor(left / size) : Number((left / size).toFixed(2));
    left -= value * size;
    return { name: `${name}-${unit}`, unit: say(`Duration.${unit}.name`), size, value };
  });
  return {
    context: { label, boxes },
    read(form) {
      const typed = ({ name }: { name: string }) => Number(form[name]);
      if (boxes.every((box) => typed(box) === box.value)) return undefined;
      const total = Math.round(boxes.reduce((sum, box) => sum + typed(box) * box.size, 0));

      if (total > MOST_SECONDS) throw refusal("too-much-time").about(label);
      return total;
    },
  };
}

export function integer(name: string, label: string, value: number): Field<number> {
  return {
    context: { label, integer: { name, value } },
    read(form) {
      const typed = Number(form[name]);
      return typed === value ? undefined : typed;
    },
  };
}

export function tick(name: string, label: string, checked: boolean): Field<boolean> {
  return {
    context: { label, tick: { name, checked } },
    read: (form) => (form[name] === checked ? undefined : !checked),
  };
}

/** How far a character whose time is `now` is ahead of the world. */
export function aheadField(now: number): Field<number> {
  const seconds = now - Math.floor(game.time.worldTime);
  return span("ahead", say("Desk.Correct.Ahead"), seconds, ["day", "hour", "minute"]);
}

export function correctionDialog<C extends Command>(
  fields: Field<unknown>[],
  read: (form: Entered) => C,
): CommandDialog<C> {
  return {
    title: say("Desk.Correct.Name"),
    submit: say("Desk.Correct.Name"),
    icon: "fa-solid fa-pen",
    width: 600,
    template: "desk/correct",
    context: { fields: fields.map(({ context }) => context) },
    read,
  };
}
