/** Giving an entry to an actor, as a script or in a book. */

import { core, type LibraryEntry } from "../../core";
import { withUpdates } from "../../flags";
import { createItem } from "../../foundry/documents";
import type { Game } from "../../games/game";
import { requireRules } from "../../games/required";
import type { Data } from "../../module";
import { type Refused, refusal, requireGM } from "../../refused";
import { stamp } from "../../spells/keys";
import { notify, say } from "../../words";
import { type Held, held as heldAt, openLibrary } from "../store";
import { isTrusted } from "../trust";
import { cleanEntry, hasActiveParts } from "./cleaning";
import { readEntry } from "./reading";

function obstacle(rules: Game | undefined, entry: LibraryEntry): Refused | undefined {
  if (entry.system !== game.system.id) return refusal("other-system", { system: entry.system });
  if (!rules) return refusal("not-set-up", { system: game.system.title });
  return entry.ruleset === rules.ruleset ? undefined : refusal("other-ruleset", { ruleset: entry.ruleset });
}

export function whyNotHandOut(rules: Game | undefined, entry: LibraryEntry): string | undefined {
  return obstacle(rules, entry)?.message;
}

/** Whether effects or other modules' flags would be left out. */
export function withheld({ content, holding }: Held): boolean {
  const entry = readEntry(content);
  return entry !== undefined && !isTrusted(holding.sources) && hasActiveParts(entry);
}

function itemData({ stocking }: Game, id: string, entry: LibraryEntry): Data {
  const spell = (item: Data, key: string) =>
    new Item.implementation(withUpdates(item, stamp.update({ key })) as never);
  const { kind, item, facts } = entry;
  if (kind === "spell") return stocking.wrap(spell(item, String(facts.key)));

  const held = Object.entries(entry.spells ?? {});
  const marks = Object.fromEntries(held.map(([key, { facts }]) => [key, facts]));
  const data = withUpdates(
    item,
    stocking.rebuild(
      { kind, id, facts, spells: marks },
      held.map(([key, { item }]) => spell(item, key)),
    ),
  );
  // Read back, so that facts which the rules would refuse never reach an actor.
  stocking.holder(data as unknown as Item);
  return data;
}

export async function handOut(installed: Game | undefined, held: Held, actor: Actor): Promise<void> {
  requireGM();
  if (held.content === null) throw refusal("missing-document");
  core.checkEntry(held.id, held.content);
  const entry = held.content as LibraryEntry;
  const why = obstacle(installed, entry);
  if (why) throw why;

  const rules = requireRules(installed);
  const item = await createItem(
    itemData(rules, held.id, cleanEntry(entry, isTrusted(held.holding.sources))),
    actor,
  );
  notify("info", say("HandedOver", { name: actor.name, item: item.name }));
  if (withheld(held)) notify("warn", say("Library.Withheld", { item: item.name }));
}

export async function handOutEntry(rules: Game | undefined, id: string, actor: Actor): Promise<void> {
  await openLibrary();
  const held = heldAt(id);
  if (!held) throw refusal("missing-document");
  await handOut(rules, held, actor);
}
