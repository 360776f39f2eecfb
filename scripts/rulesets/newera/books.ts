/** Spell books, which hold several scripts in one item. */

import type { Data } from "../../base/module";
import { inTurn } from "../../base/queue";
import { refusal, requireGM } from "../../base/refused";
import { escaped } from "../../base/text";
import { say } from "../../base/words";
import type { Script } from "../../core";
import { fillingWrites } from "../../engine/blanks";
import { placeItems } from "../../engine/handing-over";
import type { SpellCopy } from "../../engine/spells/copies";
import { copies, copyIn, copyOf } from "../../engine/spells/copies";
import { writePlan } from "../../engine/writing/transaction";
import { writtenAt } from "../../engine/writing/values";
import { edit, itemCreation, removal } from "../../engine/writing/writes";
import { droppedItem, isLocked, update, written } from "../../foundry/documents";
import type { Flagged } from "../../foundry/flags";
import { withUpdates } from "../../foundry/flags";
import { NEVER_STACKS } from "../../foundry/item-piles";
import { installPanel } from "../../ui/mounting";
import type { PanelContent } from "../../ui/panel";
import { render } from "../../ui/templates";
import type { NeweraAdapter, NeweraIntegration } from "./adapter";
import { neweraCore } from "./core";
import { scriptBook } from "./flags";
import { fillWith, isBook, mayInscribe, scriptData, scriptOf } from "./inscribing";
import { readScript, scriptsOf } from "./sight";

export interface Page {
  script: Script;
  copy: SpellCopy;
}

export function pagesOf(book: Flagged): Page[] {
  return (scriptBook.read(book)?.scripts ?? []).map((script) => ({
    script,
    copy: copyIn(book, script.spell.key) as SpellCopy,
  }));
}

export function pageOf(adapter: NeweraAdapter, spell: Item, edits: Partial<Script> = {}): Page {
  const script = scriptOf(adapter, spell, edits);
  return { script, copy: copyOf(spell, script.spell.key) };
}

/** The update that makes an item a book of just these pages. */
export function binding(pages: Page[], id = foundry.utils.randomID()): Data {
  return {
    ...scriptBook.update({ version: 1, id, scripts: pages.map(({ script }) => script) }),
    ...copies.update({
      spells: Object.fromEntries(pages.map(({ script, copy }) => [script.spell.key, copy])),
    }),
  };
}

export const rebinding = (book: Item, pages: Page[]) => binding(pages, scriptBook.read(book)?.id);

export function bookData(adapter: NeweraAdapter, name: string, pages: Page[]): Data {
  const distinct = new Map(pages.map((page) => [page.script.spell.key, page]));
  const description = `<p>${escaped(say("NewEra.Book.Description"))}</p>`;
  return withUpdates(adapter.bookItem(description), { name }, NEVER_STACKS, binding([...distinct.values()]));
}

/** The pages with one more. The refusal names no spell, since the page or the book may hide it. */
function withPage(book: Item, page: Page): Page[] {
  const pages = pagesOf(book);
  if (pages.some(({ script }) => script.spell.key === page.script.spell.key))
    throw refusal("already-bound", { book: book.name });
  return [...pages, page];
}

/** A script that the book's own actor carries is moved into it. Only the GM copies anything else in. */
export async function addToBook(integration: NeweraIntegration, book: Item, item: Item): Promise<void> {
  const { adapter } = integration;
  if (!book.isOwner || isLocked(book)) throw refusal("not-owner", { name: book.name });
  const loose = readScript(adapter, item);
  if (!loose && !(await mayInscribe(adapter, item))) return;
  const page = loose
    ? { script: loose, copy: copyIn(item, loose.spell.key) as SpellCopy }
    : pageOf(adapter, item);
  const { actor } = book;

  if (!loose || !actor || item.actor !== actor) {
    requireGM();
    if (!isBook(book)) return fillWith(integration, book, { ...NEVER_STACKS, ...binding([page]) });
    const longer = () => rebinding(book, withPage(book, page));
    return actor
      ? writePlan(integration, actor, () => ({
          action: foundry.utils.randomID(),
          writes: [edit(book, longer())],
        }))
      : inTurn(book, async () => void written(await update(book, longer()), book.name));
  }
  await writePlan(integration, actor, () => {
    if (!writtenAt(item.uuid)) throw refusal("already-moved", { name: actor.name, item: item.name });
    const action = foundry.utils.randomID();
    const { one = {}, rest = undefined } = isBook(book) ? {} : adapter.takeBlank(book);
    const bound = { ...one, ...NEVER_STACKS, ...rebinding(book, withPage(book, page)) };
    const writes = fillingWrites(actor, book, action, { one: bound, rest });
    return { action, writes: [...writes, removal(item)] };
  });
}

/** Makes a page a script of its own again, beside the book. */
export async function takeOut(integration: NeweraIntegration, book: Item, id: string): Promise<void> {
  const parted = () => {
    const pages = pagesOf(book);
    const page = pages.find(({ script }) => script.id === id);
    if (!page) throw refusal("missing-script");
    const data = scriptData(integration.adapter, new Item.implementation(page.copy as never), page.script);
    return {
      data,
      rest: rebinding(
        book,
        pages.filter((other) => other !== page),
      ),
    };
  };
  const { actor } = book;
  if (actor) {
    return writePlan(integration, actor, () => {
      const [action, { data, rest }] = [foundry.utils.randomID(), parted()];
      return { action, writes: [itemCreation(actor, action, data), edit(book, rest)] };
    });
  }
  await inTurn(book, async () => {
    const { data, rest } = parted();
    await placeItems(integration, [data], book.folder);
    await update(book, rest);
  });
}

function draw({ adapter }: NeweraIntegration, book: Item): Promise<string> {
  const editable = book.isOwner && !isLocked(book);
  const pages = scriptsOf(adapter, book).map(({ script }) => {
    const sight = neweraCore.scriptSight("", script, game.user.isGM);
    const { name, terms } = neweraCore.scriptWords(sight);
    const out = {
      action: "take-out",
      value: script.id,
      icon: "file-export",
      name: say("NewEra.Book.TakeOut", { spell: name }),
    };
    return {
      name,
      terms,
      spell: sight.spell.key && sight.spell,
      guise: game.user.isGM && script.guise,
      out: editable && out,
    };
  });
  return render("newera/book", { pages, editable, gm: game.user.isGM });
}

export function installBooks(integration: NeweraIntegration): void {
  const content = (book: Item): PanelContent => ({
    draw: async () => draw(integration, book),
    buttons: { "take-out": (id) => takeOut(integration, book, id) },
    drops: { Item: async (data) => addToBook(integration, book, await droppedItem(data)) },
  });
  const { adapter } = integration;
  installPanel("Item", adapter.itemSheet, (item) =>
    isBook(item) || adapter.isBlankBook(item) ? content(item) : undefined,
  );
}
