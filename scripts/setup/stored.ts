/** The GM's set-up, as the world keeps it. */

import * as v from "valibot";
import type { Definition } from "../adapters/definition";
import { checkDefinition } from "../adapters/schema";
import { versionedText } from "../flags";
import { refusal } from "../refused";
import { setting } from "../settings";

export const setup = setting<string>("setup", "", undefined, false);

const format = versionedText("setup", 1, { definitions: v.array(v.unknown()) });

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

export async function storeSetup(definitions: Definition[]): Promise<void> {
  await setup.set(format.print({ definitions }));
}
