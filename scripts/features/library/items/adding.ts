/** Adding to the library what a world has. */

import type { Data } from "../../../base/module";
import { asRefusal, ifReadable, refusal } from "../../../base/refused";
import type { Progress } from "../../../base/slices";
import { inSlices } from "../../../base/slices";
import { notify, say } from "../../../base/words";
import type { Integration } from "../../../contracts/integration";
import type { Dispute, LibraryEntry } from "../../../core";
import { requireIntegration } from "../../../engine/current";
import { documentAt, droppedItem } from "../../../foundry/documents";
import { packContents } from "../../../foundry/packs";
import { libraryCore } from "../core";
import { amendOne, type Held, saving } from "../store";
import { openLibrary } from "../store/holdings";
import { decide, report } from "./asking";
import { type Candidate, canBeEntry, entryOf, separated } from "./entries";
import { type Decision, type Sorted, sort, type Taken, takeIn } from "./intake";
import { portable } from "./portable";
import { askReach, usualReach } from "./reach";
import { nameIn, readEntry } from "./reading";
import { withTags } from "./tags";

/** `tagged` gives each item that an actor carries a tag of that actor's name. */
export async function sortItems(
  integration: Integration,
  items: Item[],
  {
    refused = [],
    progress,
    tagged,
  }: { refused?: string[]; progress?: Progress | undefined; tagged?: boolean } = {},
): Promise<Sorted> {
  await openLibrary();
  const [candidates, problems]: [Candidate[], string[]] = [[], [...refused]];
  await inSlices(items, progress, (item) => {
    try {
      const { id, content } = entryOf(integration, item);
      candidates.push({ id, content: withTags(content, tagged && item.actor ? [item.actor.name] : []) });
    } catch (error) {
      const why = asRefusal(error);
      problems.push(why.code.endsWith("-data") ? why.about(item.name).message : why.message);
    }
  });
  return sort(candidates, problems, progress);
}

/** An item that is named by itself is meant to be there, even if its entry was once removed. */
export const unasked = ({ removed }: Sorted): Decision => ({
  choices: [],
  revived: removed.map(({ id }) => id),
});

/** Adds with no dialog. An item that differs from its entry is counted, and left out. */
export async function addItems(
  integration: Integration | undefined,
  items: Item | Iterable<Item>,
): Promise<Taken> {
  const list = items instanceof Item || !items?.[Symbol.iterator] ? [items as Item] : [...items];
  const sorted = await sortItems(requireIntegration(integration), list);
  return takeIn(sorted, unasked(sorted), []);
}

async function contentsOf({ type, uuid, collection, id }: Data): Promise<unknown[]> {
  // Foundry's drag data names a compendium by `id` in some versions, and by `collection` in others.
  if (type === "Compendium") return (await packContents(String(collection ?? id))) ?? [];
  const dropped = await documentAt(String(uuid));
  if (!(dropped instanceof Folder)) return [dropped];
  const all = dropped.pack
    ? ((await packContents(dropped.pack)) as { folder?: Folder | null }[] | undefined)
    : game.collections.get(dropped.type)?.contents;
  const inside = ({ folder }: { folder?: Folder | null }) =>
    [folder, ...(folder?.ancestors ?? [])].some((each) => each?.id === dropped.id);
  return ((all ?? []) as { folder?: Folder | null }[]).filter(inside);
}

/** Of a folder, a compendium or an actor, what is no spell, script or book is passed over in silence. */
async function droppedItems(integration: Integration, data: Data): Promise<Item[]> {
  if (data.type === "Item") return [await droppedItem(data)];
  const items = (await contentsOf(data))
    .flatMap((document) => (document instanceof Actor ? document.items.contents : document))
    .filter(
      (item): item is Item =>
        item instanceof Item && ifReadable(() => canBeEntry(integration, item)) !== false,
    );
  if (items.length === 0) throw refusal("nothing-for-library");
  return items;
}

export async function addDropped(
  installed: Integration | undefined,
  data: Data,
  progress: Progress,
): Promise<void> {
  const integration = requireIntegration(installed);
  const sorted = await sortItems(integration, await droppedItems(integration, data), {
    progress,
    tagged: data.type !== "Item",
  });
  const asks = sorted.different.length > 0 || (sorted.removed.length > 0 && data.type !== "Item");
  const decision = asks ? await decide(sorted) : unasked(sorted);
  if (decision) report(await takeIn(sorted, decision, [], progress));
}

/** The entry keeps its id and, if it is a spell, its key. */
export async function updateFromItem(
  integration: Integration | undefined,
  held: Held,
  item: Item,
): Promise<void> {
  const { content } = entryOf(requireIntegration(integration), item);
  const old = readEntry(held.content);
  if (old?.kind !== content.kind || old.system !== content.system)
    throw refusal("not-that-kind", { name: item.name });
  const facts = old.kind === "spell" ? { ...content.facts, key: old.facts.key } : content.facts;
  const [updated] = await portable([{ value: { ...old, ...content, facts }, before: old }]);
  const reach = await askReach(held, updated);
  if (reach) await amendOne(held.id, saving({ shown: old, content: updated, reach }));
}

/** Makes the rival side of a conflict an entry of its own. */
export async function addRival({ id, holding: { sources } }: Held, dispute: Dispute): Promise<void> {
  libraryCore.checkEntry(id, dispute.rival);
  const rival = dispute.rival as LibraryEntry;
  const isNamesake = rival.item.name === nameIn(dispute.standing);
  const name = isNamesake
    ? say("Library.Window.Conflict.Apart", { name: rival.item.name, world: dispute.world })
    : rival.item.name;
  const apart = separated({ id, content: { ...rival, item: { ...rival.item, name } } });
  const reach = dispute.private ? "here" : usualReach(undefined);
  await amendOne(apart.id, saving({ shown: null, content: apart.content, reach }, sources));
  notify("info", say("Library.Window.Conflict.KeptBoth", { name }));
}
