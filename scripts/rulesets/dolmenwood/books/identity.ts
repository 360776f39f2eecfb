/** One item is one book. Projects and the GM's marks follow a book's id, so no two on an actor share one. */

import type { Data } from "../../../base/module";
import { naming, reporting } from "../../../base/refused";
import { notify, say } from "../../../base/words";
import { onDuplicate } from "../../../engine/spells/separating";
import type { DolmenwoodAdapter } from "../adapter";
import { carriedBooks } from "../character";
import { book, isBook } from "../flags";

function renewal(item: Item): Data {
  const contents = book.read(item);
  return contents ? book.update({ ...contents, id: foundry.utils.randomID() }) : {};
}

/** The ids of the books in each write under way, which their actor does not hold yet. */
const arriving = new WeakMap<object, Set<string>>();

function keepApart(item: Item, actor: Actor, write: object): void {
  const id = naming(item, () => book.read(item))?.id ?? "";
  const taken = arriving.get(write) ?? new Set(carriedBooks(actor).books.map(({ book }) => book.id));
  if (taken.has(id)) item.updateSource(renewal(item));
  arriving.set(write, taken.add(id));
}

function explainQuantity({ name }: Item): void {
  notify("warn", say("Dolmenwood.Book.OneOfAKind", { name }));
}

export function installIdentity(adapter: DolmenwoodAdapter): void {
  onDuplicate(book.name, renewal);

  Hooks.on("preCreateItem", (item, _, write) => {
    if (!isBook(item)) return;
    if (adapter.quantity(item) > 1) {
      item.updateSource(adapter.writeQuantity(1));
      explainQuantity(item);
    }
    void reporting(() => item.actor && keepApart(item, item.actor, write));
  });

  Hooks.on("preUpdateItem", (item, changes) => {
    if (!isBook(item) || adapter.quantity(changes) <= 1) return;
    foundry.utils.mergeObject(changes, adapter.writeQuantity(1));
    explainQuantity(item);
    // An update that now changes nothing would leave the refused number in its field.
    if (item.sheet?.rendered) void item.sheet.render();
  });
}
