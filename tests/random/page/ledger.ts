/** What each actor should have, going by the records of actions alone. */
import { type Actor, api, at, flag, game, Hooks, type Item, isSpell } from "./globals.ts";
import type { BY_HAND } from "./upheavals.ts";

interface Change {
  type: string;
  spell?: { key: string };
  before: unknown;
  after: unknown;
}

export interface ActionRecord {
  id: string;
  command: { type: string };
  changes: Change[];
}

interface Accounts {
  record: string | undefined;
  spells: string[];
  /** By the type of change that moves each. */
  sums: Record<string, string>;
}

const SUMS: Record<string, [path: string, fields?: string[]]> = {
  purse: ["coins", ["copper", "silver", "gold", "pellucidium"]],
  energy: ["energy", ["value", "max"]],
  "caster-level": ["casterLevel"],
};

const figures = (type: string, value: unknown) =>
  String(SUMS[type]?.[1]?.map((field) => at(value ?? {}, field)) ?? value);

const lastRecord = (actor: Actor) => flag<{ last: ActionRecord }>(actor, "journal")?.last;

function accounts(actor: Actor): Accounts {
  const sums = Object.entries(SUMS).map(([type, [path]]) => [
    type,
    figures(type, at(actor, `_source.system.${path}`)),
  ]);
  const spells = actor.items.contents.filter(isSpell).map(api.spellKey).sort();
  return { record: lastRecord(actor)?.id, spells, sums: Object.fromEntries(sums) };
}

const expected = new Map<Actor, Accounts>();

function enter(owed: Accounts, { id, changes }: ActionRecord): void {
  owed.record = id;
  for (const { type, spell, before, after } of changes) {
    if (type === "spell" && spell) {
      owed.spells = (
        after ? [...owed.spells, spell.key] : owed.spells.filter((key) => key !== spell.key)
      ).sort();
    } else if (type in SUMS) {
      // A change that starts from the wrong figure is left out, and so shows as a discrepancy.
      if (owed.sums[type] === figures(type, before)) owed.sums[type] = figures(type, after);
    }
  }
}

export function keepLedger(onRecord: (record: ActionRecord) => void): void {
  const reopen = (actor: Actor) => expected.set(actor, accounts(actor));
  game.actors.contents.forEach(reopen);
  Hooks.on("deleteItem", ({ actor }: Item, { byHand }: typeof BY_HAND) => byHand && actor && reopen(actor));
  Hooks.on("updateActor", (actor: Actor, _: unknown, { byHand }: typeof BY_HAND) => {
    const [owed, record] = [expected.get(actor), lastRecord(actor)];
    if (byHand) reopen(actor);
    else if (owed && record && record.id !== owed.record) {
      enter(owed, record);
      onRecord(record);
    }
  });
}

export function* discrepancies(actor: Actor): Generator<string> {
  const [actual, owed] = [accounts(actor), expected.get(actor)].map((one) => JSON.stringify(one));
  if (actual !== owed) yield `has ${actual}, and the records say ${owed}`;
}
