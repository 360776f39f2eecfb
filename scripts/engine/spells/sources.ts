/** Where spells come from: the library or a tag in it, a compendium, a folder, or the whole sidebar. */

import type { Data } from "../../base/module";
import { MODULE } from "../../base/module";
import { ifReadable } from "../../base/refused";
import { alphabetical } from "../../base/text";
import { say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import type { SpellKey } from "../../core";
import { documentAt, sidebarItems } from "../../foundry/documents";
import { packContents } from "../../foundry/packs";
import { spellKey } from "./keys";

export interface SpellSource {
  id: string;
  label: string;
}

/** A spell in a source. A library may have thousands, so its item is made only when it is wanted. */
export interface OfferedSpell {
  /** What a command names it by: a UUID, or the library's own reference. */
  reference: string;
  key: SpellKey;
  name: string;
  /** Its level or rank, and whatever else the rules need to know. */
  facts: Data & { level: number };
  item(): Promise<Item>;
}

/** What the library supplies, once it has been installed. */
export interface LibrarySpells {
  /** These two are for a GM. */
  sources(): Promise<SpellSource[]>;
  spellsIn(id: string): Promise<OfferedSpell[]>;
  /** The spells of those of its sources that are open to players. */
  opened(): Promise<OfferedSpell[]>;
  spellAt(reference: string): Promise<Item | undefined>;
}

/** The id of the whole library. A tag's id is this, a colon and the tag. */
export const LIBRARY_SOURCE = "library";
const SIDEBAR = "sidebar";

/** How the library's references begin: to an entry, and to the players' copy of one. */
export const [ENTRY_REFERENCE, OPEN_REFERENCE] = ["Scriptorium.Entry.", "Scriptorium.Open."];

let library: LibrarySpells | undefined;

export function provideLibrarySpells(provider: LibrarySpells): void {
  library = provider;
}

export const isInLibrary = (id: string) => id.split(":")[0] === LIBRARY_SOURCE;

/** A GM's choice. A folder or the sidebar is left out if it has no spell. */
export async function spellSources({ adapter }: Integration): Promise<SpellSource[]> {
  const stocked = new Set(
    sidebarItems()
      .filter((item) => adapter.isSpell(item))
      .flatMap(sourcesOf),
  );
  const folders = game.folders.map(({ id, name }) => ({ id, label: say("Source.Folder", { name }) }));
  const packs = game.packs.filter((pack) => pack.documentName === "Item");
  return [
    ...((await library?.sources()) ?? []),
    ...[{ id: SIDEBAR, label: say("Source.Sidebar") }, ...folders].filter(({ id }) => stocked.has(id)),
    ...packs.map(({ collection, title }) => ({
      id: collection,
      label: say("Source.Compendium", { name: title }),
    })),
  ];
}

/** The ids of every source that an item is in. A folder includes its subfolders. */
function sourcesOf(item: Item): string[] {
  if (item.parent || !item.id) return [];
  if (item.pack) return [item.pack];
  return [SIDEBAR, ...(item.folder ? [item.folder, ...item.folder.ancestors] : []).map(({ id }) => id ?? "")];
}

/** Nothing, for a spell whose level nobody has given or whose fields the rules cannot read. */
export function offered({ adapter, libraryMapping }: Integration, item: Item): OfferedSpell | undefined {
  if (!adapter.isSpell(item) || adapter.typed.lacksLevel(item)) return undefined;
  return ifReadable(() => ({
    reference: item.uuid,
    key: spellKey(adapter, item),
    name: item.name,
    facts: libraryMapping.spellFacts(item),
    item: async () => item,
  }));
}

/** Each spell once, by level and then by name. */
function inOrder(spells: OfferedSpell[]): OfferedSpell[] {
  const distinct = new Map(spells.toReversed().map((spell) => [spell.key, spell]));
  return [...distinct.values()].sort((a, b) => a.facts.level - b.facts.level || alphabetical(a.name, b.name));
}

export async function spellsIn(integration: Integration, id: string): Promise<OfferedSpell[]> {
  if (isInLibrary(id)) return inOrder((await library?.spellsIn(id)) ?? []);
  const items = (await packContents(id)) ?? sidebarItems().filter((item) => sourcesOf(item).includes(id));
  return inOrder(items.flatMap((item) => (item instanceof Item && offered(integration, item)) || []));
}

/** The spells that the GM has opened to players, as any user may have them. */
export async function openSpells(integration: Integration): Promise<OfferedSpell[]> {
  const ids = integration.openSources?.() ?? [];
  const lists = ids.filter((id) => !isInLibrary(id)).map((id) => spellsIn(integration, id));
  return inOrder((await Promise.all([(ids.some(isInLibrary) && library?.opened()) || [], ...lists])).flat());
}

/** Whether the spell that this reference has led to is one of those. */
export function isOpen(open: string[], reference: string, spell: Item): boolean {
  return reference.startsWith(OPEN_REFERENCE)
    ? open.some(isInLibrary)
    : sourcesOf(spell).some((id) => open.includes(id));
}

/** The document that a UUID names, or the unsaved spell that a reference of the library's does. */
export async function referredTo(reference: string): Promise<unknown> {
  const isOurs = [ENTRY_REFERENCE, OPEN_REFERENCE].some((start) => reference.startsWith(start));
  return isOurs ? library?.spellAt(reference) : documentAt(reference);
}

/** The reference to a spell that has been dropped. An entry that is dragged from the library has no UUID. */
export function droppedReference(data: Data): string {
  return typeof data[MODULE] === "string" ? ENTRY_REFERENCE + data[MODULE] : String(data.uuid);
}
