/** The kinds of value that a fact can have, each read as leniently from a sheet as from a keyboard. */

import { say } from "../base/words";
import type { Values } from "../contracts/adapter";

export function isEmpty(raw: unknown): boolean {
  return raw === undefined || raw === null || (typeof raw === "string" && raw.trim() === "");
}

/** "1,000" and "1.000" are not numbers here, since each means two things. */
function numeric(raw: unknown): number {
  if (typeof raw !== "string") return typeof raw === "number" ? raw : Number.NaN;
  const text = raw
    .trim()
    .replace(/^[−–]/, "-")
    .replace(/^([+-])\s+/, "$1");
  return /^[+-]?\d+(\.\d{1,2})?$/.test(text) ? Number(text) : Number.NaN;
}

export function whole(min: number, max: number, initial = 0): Values<number> {
  return {
    control: "text",
    initial,
    parse: (raw) => [numeric(raw)].find((value) => Number.isInteger(value) && value >= min && value <= max),
    print: String,
    wanted: () => say("Facts.Wanted.whole", { min, max }),
  };
}

export function modifier(limit: number): Values<number> {
  return {
    ...whole(-limit, limit),
    print: (value) => (value < 0 ? String(value) : `+${value}`),
    wanted: () => say("Facts.Wanted.modifier", { limit }),
  };
}

const MOST_GOLD = 1_000_000_000;

export const money: Values<number> = {
  control: "text",
  initial: 0,
  parse: (raw) => [numeric(raw)].find((value) => value >= 0 && value <= MOST_GOLD),
  print: String,
  wanted: () => say("Facts.Wanted.money"),
};

const ANSWERS = new Map([
  ["true", true],
  ["yes", true],
  ["1", true],
  ["false", false],
  ["no", false],
  ["0", false],
]);

export const yesOrNo: Values<boolean> = {
  control: "checkbox",
  initial: false,
  parse: (raw) => ANSWERS.get(folded(raw)),
  print: (value) => say(value ? "Facts.Yes" : "Facts.No"),
  wanted: () => say("Facts.Wanted.yesOrNo"),
};

/** A word, whatever its case and the spaces around it. */
export function folded(raw: unknown): string {
  return String(raw).trim().toLowerCase();
}

/** `label` gives the name of each. With `otherwise`, any other word will do, and means that. */
export function oneOf<const T extends string>(
  options: readonly T[],
  label: (option: T) => string,
  { initial, otherwise }: { initial: NoInfer<T>; otherwise?: NoInfer<T> },
): Values<T> {
  return {
    control: "select",
    initial,
    options,
    parse: (raw) =>
      typeof raw === "object" ? undefined : (options.find((option) => option === folded(raw)) ?? otherwise),
    print: label,
    wanted: () => say("Facts.Wanted.oneOf", { options: options.join(", ") }),
  };
}

export const list: Values<string[]> = {
  control: "text",
  initial: [],
  parse(raw) {
    const parts: unknown = typeof raw === "string" ? raw.split(/[,;]/) : raw instanceof Set ? [...raw] : raw;
    if (!Array.isArray(parts) || parts.some((part) => typeof part !== "string")) return undefined;
    return parts.map((part: string) => part.trim()).filter(Boolean);
  },
  print: (value) => value.join(", "),
  wanted: () => say("Facts.Wanted.list"),
};

export const text: Values<string> = {
  control: "text",
  initial: "",
  parse: (raw) => (typeof raw === "object" ? undefined : String(raw)),
  print: String,
  wanted: () => say("Facts.Wanted.text"),
};

/** Text that we write. In the place of a number or a tick, it would spoil that field. */
export const prose: Values<string> = { ...text, parse: (raw) => (typeof raw === "string" ? raw : undefined) };
