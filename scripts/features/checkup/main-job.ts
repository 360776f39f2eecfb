/** What the main jobs of all games share. */

import { idle } from "../../base/queue";
import { say } from "../../base/words";
import type { Scratch } from "../../contracts/adapter";
import type { Expect } from "../../contracts/checks";
import type { Integration } from "../../contracts/integration";
import type { Command } from "../../core";
import { act } from "../../engine/actions/act";
import { spellKey } from "../../engine/spells/keys";
import { latestClaim } from "../../engine/writing/claims";
import { createItem } from "../../foundry/documents";
import { needed } from "./check";
import { scratchActor, scratchMessages } from "./scratch";

/** The scratch character fails one roll in six at worst, so all of these fail once in 60 million runs. */
const TRIES = 10;

/** The script or book. */
export function scratchHolder({ libraryMapping }: Integration): Item {
  return needed(scratchActor().items.find((item) => libraryMapping.holder(item) !== undefined));
}

export function scratchKey(integration: Integration): string {
  return needed(Object.keys(integration.libraryMapping.holder(scratchHolder(integration))?.spells ?? {})[0]);
}

export async function giveHolder(integration: Integration, scratch: Scratch, expect: Expect): Promise<void> {
  const actor = scratchActor();
  const data = { ...scratch.spell, name: say("Checkup.Spell") } as Item.CreateData;
  const spell = new Item.implementation(data);
  await createItem(needed(integration.libraryMapping.wrap([spell])[0]), actor);
  await idle(actor);
  expect("spellKey", scratchKey(integration), spellKey(integration.adapter, spell));
  expect("isStored", integration.adapter.isStored(scratchHolder(integration)), false);
}

export function knowsSpell(integration: Integration): boolean {
  const { adapter } = integration;
  const key = scratchKey(integration);
  return scratchActor().items.some((item) => adapter.isSpell(item) && spellKey(adapter, item) === key);
}

/** A blind roll is whispered to the GM and never asks for physical dice. The override lifts any wait or bar. */
export async function command(integration: Integration, given: Command): Promise<void> {
  const actor = scratchActor();
  await act(integration, actor, { ...given, override: true }, { rollMode: "blind" });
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
