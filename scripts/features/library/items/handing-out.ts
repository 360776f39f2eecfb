/** Giving an entry to an actor, as a script or in a book. */

import type { Data } from "../../../base/module";
import { type Refused, refusal, requireGM } from "../../../base/refused";
import { notify, say } from "../../../base/words";
import type { Integration } from "../../../contracts/integration";
import type { LibraryEntry } from "../../../core";
import { requireIntegration } from "../../../engine/current";
import { stamp } from "../../../engine/spells/keys";
import { createItem } from "../../../foundry/documents";
import { withUpdates } from "../../../foundry/flags";
import { libraryCore } from "../core";
import { type Held, held as heldAt, openLibrary } from "../store";
import { isTrusted } from "../trust";
import { cleanEntry, hasActiveParts } from "./cleaning";
import { readEntry } from "./reading";

function obstacle(integration: Integration | undefined, entry: LibraryEntry): Refused | undefined {
  if (entry.system !== game.system.id) return refusal("other-system", { system: entry.system });
  if (!integration) return refusal("not-set-up", { system: game.system.title });
  return entry.ruleset === integration.ruleset
    ? undefined
    : refusal("other-ruleset", { ruleset: entry.ruleset });
}

export function whyNotHandOut(integration: Integration | undefined, entry: LibraryEntry): string | undefined {
  return obstacle(integration, entry)?.message;
}

/** Whether effects or other modules' flags would be left out. */
export function withheld({ content, holding }: Held): boolean {
  const entry = readEntry(content);
  return entry !== undefined && !isTrusted(holding.sources) && hasActiveParts(entry);
}

function itemData({ libraryMapping }: Integration, id: string, entry: LibraryEntry): Data {
  const spell = (item: Data, key: string) =>
    new Item.implementation(withUpdates(item, stamp.update({ key })) as never);
  const { kind, item, facts } = entry;
  if (kind === "spell") return libraryMapping.wrap(spell(item, String(facts.key)));

  const held = Object.entries(entry.spells ?? {});
  const marks = Object.fromEntries(held.map(([key, { facts }]) => [key, facts]));
  const data = withUpdates(
    item,
    libraryMapping.rebuild(
      { kind, id, facts, spells: marks },
      held.map(([key, { item }]) => spell(item, key)),
    ),
  );
  // Read back, so that facts which the rules would refuse never reach an actor.
  libraryMapping.holder(data as unknown as Item);
  return data;
}

export async function handOut(installed: Integration | undefined, held: Held, actor: Actor): Promise<void> {
  requireGM();
  if (held.content === null) throw refusal("missing-document");
  libraryCore.checkEntry(held.id, held.content);
  const entry = held.content as LibraryEntry;
  const why = obstacle(installed, entry);
  if (why) throw why;

  const integration = requireIntegration(installed);
  const item = await createItem(
    itemData(integration, held.id, cleanEntry(entry, isTrusted(held.holding.sources))),
    actor,
  );
  notify("info", say("HandedOver", { name: actor.name, item: item.name }));
  if (withheld(held)) notify("warn", say("Library.Withheld", { item: item.name }));
}

export async function handOutEntry(
  integration: Integration | undefined,
  id: string,
  actor: Actor,
): Promise<void> {
  await openLibrary();
  const held = heldAt(id);
  if (!held) throw refusal("missing-document");
  await handOut(integration, held, actor);
}
