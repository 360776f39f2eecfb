/** Dolmenwood's main job: a book, study, downtime, finishing, memorising and casting. */

import type { DolmenwoodAdapter, Scratch } from "../../adapters/adapter";
import { update } from "../../foundry/documents";
import type { Game } from "../../games/game";
import { DAY } from "../../seconds";
import type { Check, Expect } from "../check";
import { scratchActor } from "../scratch";
import { cards, command, giveHolder, knowsSpell, persevere, scratchHolder, scratchKey } from "./steps";

/** More than any study of the first rank takes. */
const DOWNTIME_SECONDS = 28 * DAY;

/** A path that has moved reads as 0, and the scratch character has no 0 among these. */
function read(adapter: DolmenwoodAdapter, expect: Expect): void {
  const actor = scratchActor();
  const { intelligence, hasClass, languages, purse } = adapter.character(actor);
  const [slots] = adapter.slots(actor);
  expect("isCharacter", adapter.isCharacter(actor));
  expect("hasClass", hasClass);
  const numbers = {
    intelligence,
    level: adapter.level(actor),
    hitPoints: adapter.hitPoints(actor),
    languages: languages.length,
    gold: purse.gold,
    slots: slots?.max,
    fromClass: slots?.fromClass,
  };
  for (const [what, value = 0] of Object.entries(numbers)) expect(`${what} > 0`, value > 0);
}

async function write(adapter: DolmenwoodAdapter, expect: Expect): Promise<void> {
  const actor = scratchActor();
  const purse = { ...adapter.character(actor).purse, copper: 1, silver: 2, gold: 3, pellucidium: 4 };
  await update(actor, adapter.writePurse(purse));
  expect("purse", adapter.character(actor).purse, purse);
}

async function study(rules: Game): Promise<void> {
  await command(rules, { type: "study", spell: scratchKey(rules), book: scratchHolder(rules).uuid });
  await command(rules, { type: "downtime", seconds: DOWNTIME_SECONDS });
  await command(rules, { type: "finish" });
}

export function dolmenwoodJob(rules: Game, adapter: DolmenwoodAdapter, scratch: Scratch): Check[] {
  const filled = () => adapter.slots(scratchActor()).flatMap(({ held }) => held.filter(Boolean)).length;
  const learn = () =>
    persevere(
      () => study(rules),
      () => knowsSpell(rules),
    );
  const memorise = async (expect: Expect) => {
    await command(rules, { type: "memorise", spells: [scratchKey(rules)] });
    expect("filled slots", filled(), 1);
  };
  const cast = async (expect: Expect) => {
    await command(rules, { type: "cast", spell: scratchKey(rules) });
    expect("filled slots", filled(), 0);
  };
  return [
    { name: "read", run: (expect) => read(adapter, expect) },
    { name: "write", run: (expect) => write(adapter, expect) },
    { name: "book", run: (expect) => giveHolder(rules, scratch, expect) },
    { name: "study", run: async (expect) => expect("known", await learn()) },
    { name: "memorise", run: memorise },
    { name: "cast", run: cast },
    { name: "cards", run: cards },
  ];
}
