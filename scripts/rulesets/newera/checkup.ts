/** NewEra's main job: a script, Meditate and Learn. */

import type { Scratch } from "../../contracts/adapter";
import type { Check, Expect } from "../../contracts/checks";
import type { Integration } from "../../contracts/integration";
import type { NeweraView } from "../../core";
import { view } from "../../engine/actions/situation";
import {
  cards,
  command,
  giveHolder,
  knowsSpell,
  persevere,
  scratchHolder,
} from "../../features/checkup/main-job";
import { scratchActor } from "../../features/checkup/scratch";
import { update } from "../../foundry/documents";
import type { NeweraAdapter } from "./adapter";

/** Leaves only a natural 1 to fail. */
const modifier = 30;

/** A path that has moved reads as 0, and the scratch character has no 0 among these. */
function read(adapter: NeweraAdapter, expect: Expect): void {
  const actor = scratchActor();
  const { intelligence, wisdom, casterLevel, energy, skills, classes } = adapter.character(actor);
  expect("isCharacter", adapter.isCharacter(actor));
  const numbers = { intelligence, wisdom, casterLevel, energy: energy.max, class: classes[0]?.level ?? 0 };
  for (const [what, value] of Object.entries(numbers)) expect(`${what} > 0`, value > 0);
  const unread = skills.filter((skill) => skill.modifier <= 0).map(({ form }) => form);
  expect("skills", unread, []);
}

async function write(adapter: NeweraAdapter, expect: Expect): Promise<void> {
  const actor = scratchActor();
  const before = adapter.character(actor);
  const energy = { value: before.energy.value + 1, max: before.energy.max + 2 };
  const casterLevel = before.casterLevel + 1;
  await update(actor, {
    ...adapter.write({ type: "caster-level", before: before.casterLevel, after: casterLevel }),
    ...adapter.write({ type: "energy", before: before.energy, after: energy }),
    ...adapter.write({ type: "skill", form: "divine", before: 0, after: 1 }),
  });
  const after = adapter.character(actor);
  expect("casterLevel", after.casterLevel, casterLevel);
  expect("energy", after.energy, energy);
  expect("skill", after.skills.find(({ form }) => form === "divine")?.level, 1);
}

export function mainJob(integration: Integration, adapter: NeweraAdapter, scratch: Scratch): Check[] {
  const inTrance = () => (view(integration, scratchActor()) as NeweraView).mind.type === "semi-conscious";
  const meditate = () => command(integration, { type: "meditate", ability: "wisdom", modifier });
  const learn = () =>
    command(integration, { type: "learn", script: scratchHolder(integration).uuid, modifier });
  return [
    { name: "read", run: (expect) => read(adapter, expect) },
    { name: "write", run: (expect) => write(adapter, expect) },
    { name: "script", run: (expect) => giveHolder(integration, scratch, expect) },
    { name: "meditate", run: async (expect) => expect("trance", await persevere(meditate, inTrance)) },
    {
      name: "learn",
      run: async (expect) => expect("known", await persevere(learn, () => knowsSpell(integration))),
    },
    { name: "cards", run: cards },
  ];
}
