/** Dolmenwood's main job: a book, study, downtime, finishing, memorising and casting. */

import type { DolmenwoodAdapter, Effects, Scratch } from "../../adapters/adapter";
import { withUpdates } from "../../flags";
import { createItem, update } from "../../foundry/documents";
import type { Game } from "../../games/game";
import { DAY } from "../../seconds";
import { say } from "../../words";
import { type Check, type Expect, needed } from "../check";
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

/** A bonus to a save must lower the number that it has to reach. */
async function saveBonus({ item, write, saveTarget }: Effects, expect: Expect): Promise<void> {
  const actor = scratchActor();
  const before = needed(saveTarget)(actor);
  const effect = await createItem(
    withUpdates(item(), { name: say("Checkup.Name") }, write([{ statistic: "spell", amount: 1 }])),
    actor,
  );
  expect("save", needed(saveTarget)(actor), before - 1);
  await effect.delete();
}

async function study(rules: Game): Promise<void> {
  await command(rules, { type: "study", spell: scratchKey(rules), book: scratchHolder(rules).uuid });
  await command(rules, { type: "downtime", seconds: DOWNTIME_SECONDS });
  await command(rules, { type: "finish" });
}

export function dolmenwoodJob(rules: Game, adapter: DolmenwoodAdapter, scratch: Scratch): Check[] {
  const { effects } = adapter;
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
    ...(effects?.available() && effects.saveTarget
      ? [{ name: "saveBonus", run: (expect: Expect) => saveBonus(effects, expect) }]
      : []),
    { name: "cards", run: cards },
  ];
}
