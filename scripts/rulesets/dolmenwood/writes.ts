/** Turns a record's changes into Foundry's writes. */

import type { Data } from "../../base/module";
import { refusal } from "../../base/refused";
import { say } from "../../base/words";
import type { Named, Writes } from "../../contracts/integration";
import type { Creation, Write } from "../../contracts/writes";
import { type Book, core, type DolmenwoodChange, type RecordOf } from "../../core";
import { copies } from "../../engine/spells/copies";
import { knownSpell, spellKey, stamp } from "../../engine/spells/keys";
import { edit, itemCreation, removal } from "../../engine/writing/writes";
import { portableData } from "../../foundry/documents";
import { hasFlag, withUpdates } from "../../foundry/flags";
import { withoutSecrets } from "../../ui/clean-html";
import type { DolmenwoodAdapter } from "./adapter";
import { emptyBookItem } from "./books/item";
import { carriedBooks } from "./character";
import { copyFinder, type FindCopy, keptCopies } from "./copies";
import { book, studies } from "./flags";
import { spellText } from "./spell-text";
import { spellItems } from "./spells";
import { trackerWrites } from "./tracker";
import { ownerOnCover } from "./wording";

export function writes(
  adapter: DolmenwoodAdapter,
  actor: Actor,
  record: RecordOf<"dolmenwood">,
  named: Named,
): Writes {
  const find = copyFinder(adapter, actor, named);
  const { changes, amounts, writes }: Writes = { changes: {}, amounts: [], writes: [] };
  const names = new Set(actor.items.map((item) => item.name));
  const given = record.command.type === "starting-book" && named.get(record.command.book);
  const cover = () =>
    given instanceof Item
      ? withUpdates(portableData(given), adapter.stowed ?? {})
      : { ...emptyBookItem(adapter), name: newName(actor, names) };
  const earlier = [...record.changes, ...(record.chain?.changes ?? [])].flatMap((change) =>
    change.type === "state" ? change.before : [],
  );
  for (const change of record.changes) {
    switch (change.type) {
      case "state":
        Object.assign(changes, studies.update(change.after), keptCopies(actor, earlier, change.after, find));
        break;
      case "purse": {
        const coins = adapter.writePurse(change.after);
        Object.assign(changes, coins);
        amounts.push(...Object.keys(coins));
        break;
      }
      case "level":
        if (!adapter.writeLevel) throw refusal("fixed-level", { name: actor.name });
        Object.assign(changes, adapter.writeLevel(change.after));
        break;
      case "slots":
        Object.assign(changes, slots(adapter, actor, record.id, change));
        break;
      case "spell": {
        const { key } = change.spell;
        writes.push(
          change.after
            ? itemCreation(actor, core.derivedId(record.id, key), find(key))
            : removal(knownSpell(adapter, actor, key)),
        );
        break;
      }
      case "book":
        writes.push(...bookWrites(adapter, actor, record.id, change, find, cover));
    }
  }
  writes.push(...trackerWrites(adapter, actor, record));
  return { changes, amounts, writes };
}

/** The words of the spell that was cast. */
export async function appendix(
  adapter: DolmenwoodAdapter,
  actor: Actor,
  record: RecordOf<"dolmenwood">,
  named: Named,
): Promise<string> {
  const cast = record.events.find((event) => event.type === "cast");
  if (!cast) return "";
  const spell = copyFinder(adapter, actor, named)(cast.spell.key);

  return withoutSecrets(spellText(adapter, spell));
}

/** A slot that keeps its spell keeps its id, in case the character has the spell twice. A spell that has no item is learned in this very action. */
function slots(
  adapter: DolmenwoodAdapter,
  actor: Actor,
  record: string,
  change: DolmenwoodChange & { type: "slots" },
): Data {
  const ids = new Map(spellItems(adapter, actor).map((item) => [spellKey(adapter, item), item.id]));
  const old = adapter.slots(actor).find(({ rank }) => rank === change.rank)?.held ?? [];
  const held = change.after.map(
    (key, at) =>
      (key && (key === change.before[at] ? old[at] : (ids.get(key) ?? core.derivedId(record, key)))) ?? null,
  );
  return adapter.writeSlots(change.rank, held);
}

function contents(written: Book, find: FindCopy, holder?: Item): Data {
  const kept = (holder && copies.read(holder)?.spells) ?? {};
  const spells = written.pages.map(({ spell: { key } }) => [key, kept[key] ?? find(key)]);
  return { ...book.update(written), ...copies.update({ spells: Object.fromEntries(spells) }) };
}

/** A book of just what an action writes, in case the one written in is gone before the writing lands. */
function addedPages(record: string, before: Book, after: Book): Book {
  const pages = after.pages.filter(({ spell }) => !before.pages.some((page) => page.spell.key === spell.key));
  return { ...after, id: core.derivedId(record, after.id), pages };
}

function bookWrites(
  adapter: DolmenwoodAdapter,
  actor: Actor,
  record: string,
  change: DolmenwoodChange & { type: "book" },
  find: FindCopy,
  cover: () => Data,
): Write[] {
  const { before, after } = change;
  const newItem = (written: Book): Creation =>
    itemCreation(actor, written.id, withUpdates(cover(), contents(written, find)));
  if (!before) return after ? [newItem(after), ...stamps(adapter, actor, after)] : [];

  const carried = carriedBooks(actor).books.find(({ book }) => book.id === before.id);
  const item = actor.items.find((item) => item.uuid === carried?.uuid);
  if (!item?.id) throw refusal("missing-document");
  if (!after) return [removal(item)];

  const added = addedPages(record, before, after);
  const otherwise = added.pages.length > 0 && { otherwise: newItem(added) };
  return [
    { ...edit(item, contents(after, find, item)), intent: [change], ...otherwise },
    ...stamps(adapter, actor, after),
  ];
}

/** Loot modules merge items of one name, so each book gets its own. */
function newName(actor: Actor, taken: Set<string>): string {
  for (let volume = 1; ; volume++) {
    const name = say("Dolmenwood.OwnBook", { name: ownerOnCover(actor), volume });
    if (!taken.has(name)) {
      taken.add(name);
      return name;
    }
  }
}

/** A known spell that is now in a book is stamped, so that renaming it does not part the two. */
function stamps(adapter: DolmenwoodAdapter, actor: Actor, written: Book): Write[] {
  return spellItems(adapter, actor).flatMap((item) => {
    const key = spellKey(adapter, item);
    const wanted = !hasFlag(item, stamp.name) && written.pages.some((page) => page.spell.key === key);
    return wanted ? edit(item, stamp.update({ key })) : [];
  });
}
