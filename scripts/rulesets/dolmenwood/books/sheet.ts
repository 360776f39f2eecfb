/** The part of an item's sheet in which a book is read or written. */

import { onDemand } from "../../../base/on-demand";
import { refusal, requireGM } from "../../../base/refused";
import { say } from "../../../base/words";
import type { Book } from "../../../core";
import { requireSpell } from "../../../engine/spells/keys";
import { droppedItem } from "../../../foundry/documents";
import { installPanel } from "../../../ui/mounting";
import type { PanelContent } from "../../../ui/panel";
import { render } from "../../../ui/templates";
import type { DolmenwoodIntegration } from "../adapter";
import { book, isBook } from "../flags";
import { seenBook } from "../reading";
import { addSpell, amend, mayEdit, removeSpell, setCiphered } from "./editing";
import { asWriting, writingFields } from "./fields";
import { turnIntoBook } from "./making";
import { noteOwnership } from "./ownership";

/** What anyone can tell by opening the book. */
function appearance({ language, writing }: Book): string {
  if (writing !== "plain") return say(`Dolmenwood.Book.WrittenIn.${writing}`);
  return language ? say("Dolmenwood.Book.WrittenIn.plain", { language }) : "";
}

function drawForPlayer(integration: DolmenwoodIntegration, item: Item, contents: Book): Promise<string> {
  const seen = seenBook(integration, item);
  return render("dolmenwood/book", { appearance: appearance(contents), reader: item.actor?.name, seen });
}

function draw(integration: DolmenwoodIntegration, item: Item): Promise<string> {
  const contents = book.read(item);
  if (!contents) return render("dolmenwood/book-offer", {});
  if (!game.user.isGM) return drawForPlayer(integration, item, contents);
  return render("dolmenwood/book-editor", {
    ...writingFields(contents),
    pages: contents.pages,
    uuid: item.uuid,
    locked: !mayEdit(item),
  });
}

function content(integration: DolmenwoodIntegration, item: Item): PanelContent {
  const asBook = async () => {
    requireGM();
    if (!mayEdit(item)) throw refusal("locked-book", { name: item.name });
    if (isBook(item)) return item;
    const made = await turnIntoBook(integration, item);
    void noteOwnership(integration, made);
    return made;
  };
  return {
    draw: async () => draw(integration, item),
    buttons: {
      starting: async () => (await onDemand(import("../treasure"))).giveStartingBook(integration, item),
      bind: asBook,
      remove: (key) => removeSpell(item, key),
    },
    change(field, { value, checked }) {
      if (field === "language") return amend(item, (old) => ({ ...old, language: value.trim() }));
      if (field === "writing") return amend(item, (old) => ({ ...old, writing: asWriting(value) }));
      return setCiphered(item, value, checked);
    },
    drops: {
      async Item(data) {
        const spell = await droppedItem(data);
        requireSpell(integration.adapter, spell);
        await addSpell(integration.adapter, await asBook(), spell);
      },
    },
  };
}

export function installBookSheet(integration: DolmenwoodIntegration): void {
  const { adapter } = integration;
  // One split off a stack could not be put back in a compendium.
  const couldBeBook = (item: Item) => game.user.isGM && !item.pack && adapter.isPlainItem(item);
  installPanel("Item", adapter.itemSheet, (item) =>
    isBook(item) || couldBeBook(item) ? content(integration, item) : undefined,
  );
}
