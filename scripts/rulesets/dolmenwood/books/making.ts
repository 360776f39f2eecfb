/** Making books: from spells alone, or out of a plain item. */

import * as v from "valibot";
import type { Data } from "../../../base/module";
import { Refused, refusal, reporting } from "../../../base/refused";
import { notify, say } from "../../../base/words";
import { type Book, coreReady, type Writing } from "../../../core";
import { fillBlank } from "../../../engine/blanks";
import { copiesOf } from "../../../engine/spells/copies";
import { identify } from "../../../engine/spells/identifying";
import { spellKey, stampOriginal } from "../../../engine/spells/keys";
import { createItem, documentAt } from "../../../foundry/documents";
import { withUpdates } from "../../../foundry/flags";
import { addItemMenuEntry } from "../../../foundry/menus";
import type { DolmenwoodAdapter, DolmenwoodIntegration } from "../adapter";
import { dolmenwoodCore } from "../core";
import { book } from "../flags";
import { house } from "../settings";
import { spellOf } from "../spells";
import { emptyBookItem } from "./item";

export interface Contents {
  name: string;
  language: string;
  writing: Writing;
  spells: Item[];
}

/** Loot modules merge items of one name, and the system reads a number in brackets as a quantity. */
export function unusedName(name = say("Dolmenwood.Book.Name"), holder: Actor | null = null): string {
  for (let number = 1; ; number++) {
    const numbered = say("Dolmenwood.Book.Numbered", { name, number });
    if (!(holder?.items ?? game.items).getName(numbered)) return numbered;
  }
}

/** The update that makes an item a new book. */
function binding(adapter: DolmenwoodAdapter, { name, language, writing, spells }: Contents): Data {
  const write = (sofar: Book, spell: Item) => {
    try {
      return dolmenwoodCore.bookWith(name, sofar, spellOf(adapter, spell), house());
    } catch (error) {
      if (!(error instanceof Refused) || error.code !== "book-full") throw error;
      const facts = { limit: sofar.pages.length, count: spells.length };
      throw new Refused(error.code, say("Dolmenwood.Book.TooMany", facts));
    }
  };
  const blank: Book = { version: 1, id: foundry.utils.randomID(), language, writing, pages: [] };
  const bound = spells.reduce(write, blank);
  return { name, ...book.update(bound), ...copiesOf(adapter, spells) };
}

export function bookItem(adapter: DolmenwoodAdapter, contents: Contents): Data {
  return withUpdates(emptyBookItem(adapter), binding(adapter, contents));
}

/** As few books as will hold the spells. Where there are several, each has its number. */
export function volumeItems(adapter: DolmenwoodAdapter, { name, spells, ...cover }: Contents): Data[] {
  const items = new Map(spells.map((item) => [spellKey(adapter, item), item]));
  const volumes = dolmenwoodCore.volumes(
    spells.map((item) => spellOf(adapter, item)),
    house(),
  );
  return volumes.map((volume, at) =>
    bookItem(adapter, {
      ...cover,
      name: volumes.length > 1 ? say("Dolmenwood.Book.Volume", { name, number: at + 1 }) : name,
      spells: volume.flatMap(({ key }) => items.get(key) ?? []),
    }),
  );
}

const text = v.nullish(v.pipe(v.string(), v.trim()), "");
const request = v.optional(
  v.object({ name: text, language: text, spells: v.nullish(v.array(v.any()), []) }),
  {},
);

/** An unsaved book, from whatever a macro passed. */
export function bookData(adapter: DolmenwoodAdapter, wanted: unknown): Data {
  const { success, output } = v.safeParse(request, wanted);
  if (!success || wanted instanceof Item || Array.isArray(wanted)) throw refusal("bad-book");
  return bookItem(adapter, { ...output, name: output.name || unusedName(), writing: "plain" });
}

/** Makes a book in the sidebar, and opens it. */
export async function makeBook(adapter: DolmenwoodAdapter, contents: Contents): Promise<void> {
  await coreReady();
  const data = bookItem(adapter, contents);
  for (const spell of contents.spells) await stampOriginal(adapter, spell);
  const item = await createItem(data, null);
  notify("info", say("MadeInSidebar", { item: item.name }));
  await item.sheet?.render(true);
}

/** Gives the book that a plain item has become. Of a stack, one is taken and the others stay as they are. */
export async function turnIntoBook(integration: DolmenwoodIntegration, item: Item): Promise<Item> {
  const { adapter } = integration;
  const blank = (name: string) => binding(adapter, { name, language: "", writing: "plain", spells: [] });
  const made = await fillBlank(integration, item, () => {
    const quantity = adapter.quantity(item);
    if (quantity <= 1) return { one: blank(item.name) };
    const one = { ...adapter.writeQuantity(1), ...blank(unusedName(item.name, item.actor)) };
    return { one, rest: adapter.writeQuantity(quantity - 1) };
  });
  if (made === item) return item;
  notify("info", say("Dolmenwood.Book.TakenFromStack", { item: made.name }));
  await made.sheet?.render(true);
  return made;
}

export function installMaking(adapter: DolmenwoodAdapter): void {
  addItemMenuEntry({
    label: "SCRIPTORIUM.Dolmenwood.Book.Make",
    icon: "fa-solid fa-book",
    shown: (item) => game.user.isGM && adapter.isSpell(item),
    click: ({ uuid }) =>
      reporting(async () => {
        const spell = (await documentAt(uuid)) as Item;
        if (await identify(adapter, spell))
          await makeBook(adapter, { name: unusedName(), language: "", writing: "plain", spells: [spell] });
      }),
  });
}
