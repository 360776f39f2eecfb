/** The sources whose spells can be researched without the GM's approval. */

import * as v from "valibot";
import { say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import { askSources } from "../../features/picker";
import { versionedText } from "../../foundry/flags";
import { setting } from "../../foundry/settings";

export const listedSpells = setting<string>("listedSpells", "", undefined, false);

const format = versionedText("listedSpells", 1, { shelves: v.array(v.string()) });

export function listedSources(): string[] {
  const text = listedSpells.get();
  return text ? format.parse(text).shelves : [];
}

export async function chooseListed(integration: Integration): Promise<void> {
  const [title, text] = [say("Settings.listedSpells.name"), say("Settings.listedSpells.hint")];
  const shelves = await askSources(integration, { title, text, chosen: listedSources() });
  if (shelves) await listedSpells.set(format.print({ shelves }));
}
