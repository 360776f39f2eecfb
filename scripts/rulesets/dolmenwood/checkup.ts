/** Dolmenwood's main job: a book, study, downtime, finishing, memorising and casting. */

import { DAY } from "../../base/seconds";
import { say } from "../../base/words";
import type { Scratch } from "../../contracts/adapter";
import type { Check, Expect } from "../../contracts/checks";
import type { Integration } from "../../contracts/integration";
import { needed } from "../../features/checkup/check";
import {
  cards,
  command,
  giveHolder,
  knowsSpell,
  persevere,
  scratchHolder,
  scratchKey,
} from "../../features/checkup/main-job";
import { scratchActor } from "../../features/checkup/scratch";
import { createItem, update } from "../../foundry/documents";
import { withUpdates } from "../../foundry/flags";
import type { DolmenwoodAdapter, Effects } from "./adapter";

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

async function study(integration: Integration): Promise<void> {
  await command(integration, {
    type: "study",
    spell: scratchKey(integration),
    book: scratchHolder(integration).uuid,
  });
  await command(integration, { type: "downtime", seconds: DOWNTIME_SECONDS });
  await command(integration, { type: "finish" });
}

export function mainJob(integration: Integration, adapter: DolmenwoodAdapter, scratch: Scratch): Check[] {
  const { effects } = adapter;
  const filled = () => adapter.slots(scratchActor()).flatMap(({ held }) => held.filter(Boolean)).length;
  const learn = () =>
    persevere(
      () => study(integration),
      () => knowsSpell(integration),
    );
  const memorise = async (expect: Expect) => {
    await command(integration, { type: "memorise", spells: [scratchKey(integration)] });
    expect("filled slots", filled(), 1);
  };
  const cast = async (expect: Expect) => {
    await command(integration, { type: "cast", spell: scratchKey(integration) });
    expect("filled slots", filled(), 0);
  };
  return [
    { name: "read", run: (expect) => read(adapter, expect) },
    { name: "write", run: (expect) => write(adapter, expect) },
    { name: "book", run: (expect) => giveHolder(integration, scratch, expect) },
    { name: "study", run: async (expect) => expect("known", await learn()) },
    { name: "memorise", run: memorise },
    { name: "cast", run: cast },
    ...(effects?.available() && effects.saveTarget
      ? [{ name: "saveBonus" as const, run: (expect: Expect) => saveBonus(effects, expect) }]
      : []),
    { name: "cards", run: cards },
  ];
}
