/** What the GM gives out: books as treasure, a starting book, and all that a magician would have. */

import { ifReadable, refusal } from "../../base/refused";
import { say } from "../../base/words";
import type { Treasure } from "../../contracts/treasure";
import { act } from "../../engine/actions/act";
import { copyOf } from "../../engine/spells/copies";
import { spellKey } from "../../engine/spells/keys";
import type { OfferedSpell } from "../../engine/spells/sources";
import { sourceField } from "../../features/picker";
import type { Wish } from "../../features/treasure/drawing";
import { Drawing } from "../../features/treasure/drawing";
import { placeTreasure } from "../../features/treasure/receipts";
import { ask } from "../../ui/dialog";
import { render } from "../../ui/templates";
import type { DolmenwoodAdapter, DolmenwoodIntegration } from "./adapter";
import { asWriting, writingFields } from "./books/fields";
import { unusedName, volumeItems } from "./books/making";
import { dolmenwoodCore } from "./core";
import { spellItems } from "./spells";
import { ownerOnCover } from "./wording";

export function treasure(adapter: DolmenwoodAdapter): Treasure {
  return {
    levels: dolmenwoodCore.limits().rank,
    forms: [],
    rarities: [],
    template: "dolmenwood/treasure",
    context: { ...writingFields({ language: "", writing: "plain" }), name: unusedName() },
    items: (spells, { name, language, writing }) =>
      volumeItems(adapter, {
        name: String(name || unusedName()),
        language: String(language ?? ""),
        writing: asWriting(writing),
        spells,
      }),
  };
}

/** A monster has no slots and keeps no record, so it is simply given its spells and their books. */
async function stockMonster(
  integration: DolmenwoodIntegration,
  actor: Actor,
  offered: OfferedSpell[],
): Promise<void> {
  const { adapter } = integration;
  const known = spellItems(adapter, actor).map((item) => spellKey(adapter, item));
  const name = say("Dolmenwood.Stock.Books", { name: ownerOnCover(actor) });
  const items = await Promise.all(offered.map(({ item }) => item()));
  const books = volumeItems(adapter, { name, language: "", writing: "plain", spells: items });
  const spells = offered.flatMap(({ key }, at) =>
    known.includes(key) ? [] : copyOf(items[at] as Item, key),
  );
  return placeTreasure(integration, [...books, ...spells], actor);
}

export async function stock(integration: DolmenwoodIntegration, actor: Actor): Promise<void> {
  const { adapter } = integration;
  const isCharacter = adapter.isCharacter(actor);
  const bounds = dolmenwoodCore.limits().magicianLevel;
  const drawing = new Drawing(integration);
  type Fields = { source: string; level: number };
  const wishOf = ({ source, level }: Fields): Wish => ({
    source,
    unknown: false,
    lots: dolmenwoodCore.repertoire(level).map(([rank, count]) => ({ count, levels: [rank] })),
  });
  const level = Math.min(Math.max(ifReadable(() => adapter.level(actor)) ?? 0, bounds.min), bounds.max);

  await ask<Fields>(actor.uuid, {
    title: say("About", { name: actor.name, message: say("Dolmenwood.Stock.Name") }),
    icon: "fa-solid fa-hat-wizard",
    submit: say("Dolmenwood.Stock.Submit"),
    width: 700,
    template: "dolmenwood/stock",
    context: {
      level,
      bounds,
      isCharacter,
      fixed: isCharacter && !adapter.writeLevel,
      source: await sourceField(integration),
    },
    wire: (form) => drawing.wire(form),
    read: (form: Partial<Fields> & { source: string }) => ({ level, ...form }),
    preview: (form) => drawing.preview(wishOf(form)),
    async attempt(form) {
      const spells = await drawing.spells(wishOf(form));
      if (!isCharacter) return stockMonster(integration, actor, spells);
      await act(integration, actor, {
        type: "stock",
        level: form.level,
        sources: spells.map(({ reference }) => reference),
      });
    },
  });
}

export async function giveStartingBook(integration: DolmenwoodIntegration, item: Item): Promise<void> {
  const characters = game.actors.filter((actor) => integration.adapter.isCharacter(actor));
  const own = item.actor && integration.adapter.isCharacter(item.actor) ? [item.actor] : [];
  const actors = [
    ...new Set([...own, ...characters.sort((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner))]),
  ];
  if (actors.length === 0) throw refusal("nobody-to-give-to");
  await ask("starting-book", {
    title: say("Dolmenwood.Book.Starting"),
    icon: "fa-solid fa-book",
    submit: say("Library.Window.Give.Submit"),
    template: "select",
    context: {
      name: "actor",
      label: say("Library.Window.Give.Actor"),
      options: actors.map(({ uuid, name }) => ({ value: uuid, label: name })),
    },
    read: ({ actor }: { actor: string }) => actors.find(({ uuid }) => uuid === actor) as Actor,
    preview: (actor) =>
      render("question", {
        text: say(`Dolmenwood.Book.${actor === item.actor ? "StartingOwn" : "StartingCopy"}`, {
          name: actor.name,
        }),
      }),
    attempt: async (actor) =>
      void (await act(integration, actor, { type: "starting-book", book: item.uuid })),
  });
}
