/** What the main jobs of all games share. */

import { act } from "../../actions/act";
import { idle } from "../../actions/queue";
import type { Scratch } from "../../adapters/adapter";
import type { Command } from "../../core";
import { createItem } from "../../foundry/documents";
import type { Game } from "../../games/game";
import { spellKey } from "../../spells/keys";
import { say } from "../../words";
import { latestClaim } from "../../writing/claims";
import { type Expect, needed } from "../check";
import { scratchActor, scratchMessages } from "../scratch";

/** The scratch character fails one roll in six at worst, so all of these fail once in 60 million runs. */
const TRIES = 10;

/** The script or book. */
export function scratchHolder({ stocking }: Game): Item {
  return needed(scratchActor().items.find((item) => stocking.holder(item) !== undefined));
}

export function scratchKey(rules: Game): string {
  return needed(Object.keys(rules.stocking.holder(scratchHolder(rules))?.spells ?? {})[0]);
}

export async function giveHolder(rules: Game, scratch: Scratch, expect: Expect): Promise<void> {
  const actor = scratchActor();
  const data = { ...scratch.spell, name: say("Checkup.Spell") } as Item.CreateData;
  const spell = new Item.implementation(data);
  await createItem(rules.stocking.wrap(spell), actor);
  await idle(actor);
  expect("spellKey", scratchKey(rules), spellKey(rules.adapter, spell));
  expect("isStored", rules.adapter.isStored(scratchHolder(rules)), false);
}

export function knowsSpell(rules: Game): boolean {
  const { adapter } = rules;
  const key = scratchKey(rules);
  return scratchActor().items.some((item) => adapter.isSpell(item) && spellKey(adapter, item) === key);
}

/** A blind roll is whispered to the GM and never asks for physical dice. The override lifts any wait or bar. */
export async function command(rules: Game, given: Command): Promise<void> {
  const actor = scratchActor();
  await act(rules, actor, { ...given, override: true }, { rollMode: "blind" });
}

/** Tries again for as long as the dice say no. */
export async function persevere(attempt: () => Promise<void>, done: () => boolean): Promise<boolean> {
  for (let tries = 0; tries < TRIES && !done(); tries++) await attempt();
  return done();
}

export function cards(expect: Expect): void {
  const actor = scratchActor();
  const posted = scratchMessages().filter(({ speaker }) => speaker.actor === actor.id);
  const some = (test: (card: ChatMessage) => boolean) => posted.some(test);
  expect(
    "scriptorium-card",
    some(({ content }) => content.includes("scriptorium-card")),
  );
  expect(
    "rolls",
    some(({ rolls }) => rolls.length > 0),
  );
  expect(
    "public",
    some(({ whisper }) => whisper.length === 0),
    false,
  );
  expect("finished", latestClaim(actor)?.writes === undefined);
}
