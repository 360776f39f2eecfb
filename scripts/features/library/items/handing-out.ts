/** Giving an entry to an actor, as a script or in a book. */

import type { Data } from "../../../base/module";
import { MODULE } from "../../../base/module";
import { ifReadable, type Refused, refusal, requireGM } from "../../../base/refused";
import { notify, say } from "../../../base/words";
import type { Integration } from "../../../contracts/integration";
import type { LibraryEntry } from "../../../core";
import { requireIntegration } from "../../../engine/current";
import { placeItems } from "../../../engine/handing-over";
import { stamp } from "../../../engine/spells/keys";
import { withUpdates } from "../../../foundry/flags";
import { libraryCore } from "../core";
import { bringPictures } from "../pictures/bringing";
import { type Held, held as heldAt, openLibrary } from "../store";
import { isTrusted } from "../trust";
import { cleanEntry, hasActiveParts } from "./cleaning";
import { localised } from "./portable";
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

/** An entry that works in this world, made safe to use, with this world's pictures and links. Refuses any other. */
export function usableEntry(
  integration: Integration | undefined,
  { id, content, holding }: Held,
  local = localised<LibraryEntry>,
): LibraryEntry {
  if (content === null) throw refusal("missing-document");
  libraryCore.checkEntry(id, content);
  const why = obstacle(integration, content as LibraryEntry);
  if (why) throw why;
  return cleanEntry(local(content as LibraryEntry), isTrusted(holding.sources));
}

export function unsavedSpell(item: Data, key: unknown): Item {
  return new Item.implementation(withUpdates(item, stamp.update({ key: String(key) })) as never);
}

/** The data of the item that an entry is: a spell, a script or a book. */
export function itemOfEntry(
  { libraryMapping }: Integration,
  id: string,
  { kind, item, facts, spells = {} }: LibraryEntry,
): Data {
  if (kind === "spell") return withUpdates(item, stamp.update({ key: String(facts.key) }));
  const held = Object.entries(spells);
  const marks = Object.fromEntries(held.map(([key, { facts }]) => [key, facts]));
  const contents = held.map(([key, spell]) => unsavedSpell(spell.item, key));
  const data = withUpdates(item, libraryMapping.rebuild({ kind, id, facts, spells: marks }, contents));
  // Read back, so that facts which the rules would refuse never reach an actor.
  libraryMapping.holder(data as unknown as Item);
  return data;
}

/** An entry drags as its item, wherever Foundry takes one. One that does not work here says why when it is dropped. */
export function entryDragData(integration: Integration | undefined, held: Held): Data {
  const data = ifReadable(() =>
    itemOfEntry(requireIntegration(integration), held.id, usableEntry(integration, held)),
  );
  return { type: data ? "Item" : "ScriptoriumEntry", data, [MODULE]: held.id };
}

/**
 * Gives entries to an actor or puts them in the sidebar. Spells go in scripts or in as few books as will
 * hold them. With a `binding`, every spell among them goes in books of that name.
 */
export async function handOut(
  installed: Integration | undefined,
  helds: Held[],
  place: Actor | Folder | null,
  binding?: string,
): Promise<void> {
  requireGM();
  await bringPictures(helds);
  const entries = helds.map((held) => ({ held, entry: usableEntry(installed, held) }));
  const integration = requireIntegration(installed);
  const { wrap, bind } = integration.libraryMapping;
  const isLoose = ({ entry }: (typeof entries)[number]) => entry.kind === "spell" || binding !== undefined;
  const spells = entries
    .filter(isLoose)
    .flatMap(({ entry }) =>
      entry.kind === "spell"
        ? unsavedSpell(entry.item, entry.facts.key)
        : Object.entries(entry.spells ?? {}).map(([key, { item }]) => unsavedSpell(item, key)),
    );
  const list = [
    ...entries
      .filter((one) => !isLoose(one))
      .map(({ held, entry }) => itemOfEntry(integration, held.id, entry)),
    ...(spells.length === 0 ? [] : bind && binding ? bind(spells, binding) : wrap(spells)),
  ];
  if (list.length === 0) throw refusal("no-spells");
  await placeItems(integration, list, place);
  for (const { held, entry } of entries)
    if (withheld(held)) notify("warn", say("Library.Withheld", { item: entry.item.name }));
}

export async function handOutEntry(
  integration: Integration | undefined,
  id: string,
  actor: Actor,
): Promise<void> {
  await openLibrary();
  const held = heldAt(id);
  if (!held) throw refusal("missing-document");
  await handOut(integration, [held], actor);
}
