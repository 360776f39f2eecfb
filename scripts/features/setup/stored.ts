/** The GM's set-up, as the world keeps it. */

import * as v from "valibot";
import { checkDefinition } from "../../adapters/schema";
import { ifReadable, refusal } from "../../base/refused";
import type { Definition } from "../../contracts/definition";
import { versionedText } from "../../foundry/flags";
import { setting } from "../../foundry/settings";

export const setup = setting<string>("setup", "", undefined, false);

const format = versionedText("setup", 1, {
  definitions: v.array(v.unknown()),
  /** Whether spells' levels have ever been read from somewhere else than they are now. */
  levelsMoved: v.optional(v.boolean()),
});

/** The definition in force comes first. The other ruleset's is kept for the day that the GM goes back to it. */
export function storedSetup(): Definition[] {
  const text = setup.get();
  const definitions = (text ? format.parse(text).definitions : []).map((stored) => {
    const { definition, faults } = checkDefinition(stored);
    if (!definition) throw refusal("damaged-data", { detail: `setup: ${faults.join("; ")}` });
    return definition;
  });
  return definitions.filter(({ id }) => id === game.system.id);
}

export function levelsMoved(): boolean {
  return ifReadable(() => format.parse(setup.get()).levelsMoved) ?? false;
}

/** Whether a change would read spells' levels from another place, under which their keys were not made. */
export function movesLevels(old: Definition | undefined, fresh: Definition | undefined): boolean {
  return old !== undefined && old.paths?.spellLevel !== fresh?.paths?.spellLevel;
}

export async function storeSetup(definitions: Definition[]): Promise<void> {
  const moved = levelsMoved() || movesLevels(ifReadable(storedSetup)?.[0], definitions[0]);
  await setup.set(format.print({ definitions, ...(moved && { levelsMoved: true }) }));
}
