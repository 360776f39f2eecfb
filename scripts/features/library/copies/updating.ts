/** Bringing copies up to date: one plan for each actor, one request for the sidebar, and one batch for the library. */

import type { Data } from "../../../base/module";
import { asRefusal } from "../../../base/refused";
import type { Integration } from "../../../contracts/integration";
import type { LibraryEntry } from "../../../core";
import type { SpellCopy } from "../../../engine/spells/copies";
import { copies, copyIn } from "../../../engine/spells/copies";
import { stamp } from "../../../engine/spells/keys";
import { writePlan } from "../../../engine/writing/transaction";
import { difference, flattened, isSameAsTyped } from "../../../engine/writing/values";
import { edit } from "../../../engine/writing/writes";
import { writeItems } from "../../../foundry/documents";
import { hasFlag, withUpdates } from "../../../foundry/flags";
import { unsavedSpell } from "../items/handing-out";
import { usualReach } from "../items/reach";
import { withFreshFacts } from "../items/reading";
import { bringPictures } from "../pictures/bringing";
import type { Held } from "../store/holdings";
import { openLibrary } from "../store/holdings";
import type { EntryAmendment } from "../store/writing";
import { amend, saving } from "../store/writing";
import type { Copy } from "./finding";
import { findCopies } from "./finding";

const corrected = ({ data, changes, key }: Copy) => withUpdates(data, changes, stamp.update({ key }));

const documentOf = ({ place }: Copy) =>
  place.type === "spell" ? place.item : place.type === "flag" ? place.holder : undefined;

const ownerOf = (document: Item | Actor) => (document instanceof Actor ? document : document.actor);

/** A script or a book that is named after its one spell follows it in name, picture and rarity, unless the GM has set one. */
function relabelled({ libraryMapping }: Integration, item: Data, [copy, another]: Copy[]): Data {
  if (!copy || another) return {};
  const usual = (data: Data) => {
    const { flags: _, ...cover } = libraryMapping.wrap([unsavedSpell(data, copy.key)])[0] ?? {};
    return flattened(cover);
  };
  const [before, now] = [usual(copy.data), flattened(item)];
  if (before.name !== now.name) return {};
  const changes = Object.entries(difference(before, usual(corrected(copy))));
  return Object.fromEntries(changes.filter(([path]) => isSameAsTyped(before[path], now[path])));
}

/** The update of one document, for those of its copies that are to change. */
function changesTo(integration: Integration, document: Item | Actor, list: Copy[]): Data {
  const [first] = list;
  // The stamp keeps the key, which would otherwise change with the name or the level.
  if (first?.place.type === "spell")
    return { ...first.changes, ...(!hasFlag(document, stamp.name) && stamp.update({ key: first.key })) };
  const spells = {
    ...copies.read(document)?.spells,
    ...Object.fromEntries(list.map((copy) => [copy.key, corrected(copy) as SpellCopy])),
  };
  const holder = document instanceof Item && integration.libraryMapping.holder(document);
  if (!holder) return copies.update({ spells });
  const items = Object.keys(holder.spells).map((key) =>
    unsavedSpell(spells[key] ?? copyIn(document, key), key),
  );
  return {
    ...integration.libraryMapping.rebuild(holder, items),
    ...relabelled(integration, document.toObject(), list),
  };
}

function planFor(integration: Integration, actor: Actor, list: Copy[]) {
  const updates = new Map(
    [...Map.groupBy(list, (copy) => documentOf(copy) as Item | Actor)].map(([document, own]) => [
      document,
      changesTo(integration, document, own),
    ]),
  );
  const spells = list.map((copy) => unsavedSpell(corrected(copy), copy.key));
  updates.set(actor, { ...updates.get(actor), ...integration.libraryMapping.restated?.(actor, spells) });
  const writes = [...updates].map(([document, changes]) => edit(document, changes));
  return {
    action: foundry.utils.randomID(),
    writes: writes.filter(({ changes }) => Object.keys(changes).length > 0),
  };
}

function amendmentFor(integration: Integration, held: Held, list: Copy[]): EntryAmendment {
  const shown = held.content as LibraryEntry;
  const spells = { ...shown.spells };
  for (const { key, data, changes } of list)
    spells[key] = {
      facts: spells[key]?.facts ?? {},
      item: withUpdates(data, changes) as LibraryEntry["item"],
    };
  const content = withFreshFacts(integration, {
    ...shown,
    spells,
    item: withUpdates(shown.item, relabelled(integration, shown.item, list)) as LibraryEntry["item"],
  });
  // What was changed only here must not leave inside a book, and a book does not vouch for what it takes in.
  const reach = list.some(({ original }) => original.holding.onlyHere) ? "here" : usualReach(held);
  return {
    id: held.id,
    amendment: saving(
      { shown, content, reach },
      list.flatMap(({ original }) => original.holding.sources),
    ),
  };
}

/**
 * Updates the copies that are `wanted`, by default those that nobody has edited. Each is compared again just before it
 * is written, so running this again after an interruption does only what is left.
 */
export async function updateCopies(
  integration: Integration,
  wanted = (copy: Copy) => !copy.edited,
): Promise<{ updated: number; edited: number }> {
  await openLibrary();
  await bringPictures([...new Set(findCopies(integration).map(({ original }) => original))]);
  const due = findCopies(integration).filter(wanted);
  const inDocuments = due.flatMap((copy) =>
    [documentOf(copy) ?? []].flat().map((document) => ({ copy, document })),
  );
  const work: Promise<unknown>[] = [];

  for (const [actor, own] of Map.groupBy(inDocuments, ({ document }) => ownerOf(document))) {
    const held = [...new Set(own.map(({ document }) => document))];
    const planning = (owner: Actor) => () =>
      planFor(integration, owner, findCopies(integration, held).filter(wanted));
    const inSidebar = () =>
      [...Map.groupBy(own, ({ document }) => document)].map(([item, list]) => ({
        _id: item.id,
        ...changesTo(
          integration,
          item,
          list.map(({ copy }) => copy),
        ),
      }));
    work.push(
      actor ? writePlan(integration, actor, planning(actor)) : writeItems(null, "update", inSidebar()),
    );
  }
  const inEntries = Map.groupBy(due, ({ place }) => (place.type === "entry" ? place.held : undefined));
  const amendments = [...inEntries].flatMap(([held, list]) =>
    held ? amendmentFor(integration, held, list) : [],
  );
  work.push(amend(amendments).then(([failure]) => failure && Promise.reject(failure.refused)));

  const failure = (await Promise.allSettled(work)).find((result) => result.status === "rejected");
  if (failure) throw asRefusal(failure.reason);
  const left = findCopies(integration);
  const stillDue = new Set(left.map(({ id }) => id));
  return {
    updated: due.filter(({ id }) => !stillDue.has(id)).length,
    edited: left.filter(({ edited }) => edited).length,
  };
}
