/** Gathers the facts about a character from the sheet, our flags, the inventory and the combat tracker. */

import { isObject } from "../../base/module";
import { asRefusal, ifReadable, naming } from "../../base/refused";
import type { Named } from "../../contracts/integration";
import type { CarriedBook, Command, DolmenwoodCharacter, Spell, Teacher } from "../../core";
import { lastAction } from "../../engine/actions/last-action";
import { copyIn } from "../../engine/spells/copies";
import { spellKey } from "../../engine/spells/keys";
import { isOpen } from "../../engine/spells/sources";
import { actorAt } from "../../foundry/actors";
import type { DolmenwoodAdapter, SheetSlots } from "./adapter";
import { fight } from "./fight";
import { book, isBook, studies } from "./flags";
import { listedSources } from "./listed";
import { spellItems, spellOf, spellsOf } from "./spells";

export function references(actor: Actor, command: Command<"dolmenwood">): unknown[] {
  if (command.type === "queue") return isObject(command.project) ? references(actor, command.project) : [];
  if (command.type === "stock") return [command.sources].flat();
  if (command.type === "add-mentor") return [command.actor, command.spells].flat();
  return ["source" in command && command.source, "book" in command && command.book];
}

export function character(
  adapter: DolmenwoodAdapter,
  actor: Actor,
  command: Command<"dolmenwood"> | undefined,
  named: Named,
): DolmenwoodCharacter {
  const items = [...named].filter((entry): entry is [string, Item] => entry[1] instanceof Item);
  // A book that the command names is read strictly, so that its own fault is the answer.
  for (const [, item] of items) naming(item, () => book.read(item));

  const state = naming(actor, () => studies.read(actor));
  const newMentors = [...named.values()].filter((one): one is Actor => one instanceof Actor && !one.pack);
  const teachers = [...mentorActors(actor), ...newMentors].map((mentor) => teacher(adapter, mentor));
  const sources = items
    .filter(([, item]) => adapter.isSpell(item))
    .map(([uuid, item]) => ({
      uuid,
      spell: spellOf(adapter, item),
      listed: isOpen(listedSources(), uuid, item),
    }));
  const books = carriedBooks(actor).books.map((carried) => reranked(adapter, actor, carried));
  const [offeredBook] = items.flatMap(([uuid, item]) => {
    const contents = command?.type === "starting-book" && item.actor?.uuid !== actor.uuid && book.read(item);
    return contents ? { uuid, name: item.name, book: contents } : [];
  });
  const slots = adapter.slots(actor);
  const known = knownSpells(adapter, actor, slots, () => [
    ...books.flatMap(({ book }) => book.pages.map(({ spell }) => spell)),
    ...sources.map(({ spell }) => spell),
    ...teachers.flatMap(({ spells }) => spells),
    ...[...(state?.projects ?? []), ...(state?.queue ?? [])].flatMap(({ work }) => spellsOf(work)),
    ...(state?.mentors ?? []).flatMap((mentor) => (mentor.type === "described" ? mentor.teacher.spells : [])),
  ]);
  return {
    ...adapter.character(actor),
    uuid: actor.uuid,
    level: adapter.level(actor),
    // An id whose spell is gone is an empty slot.
    slots: slots.map((slots) => ({ ...slots, held: slots.held.map((id) => known.get(id)?.key ?? null) })),
    known: [...known.values()],
    books,
    teachers,
    sources,
    offeredBook,
    fight: fight(adapter, actor),
    state,
    lastAction:
      command?.type === "undo" || command?.type === "work-queue"
        ? lastAction(actor, "dolmenwood")
        : undefined,
  };
}

/**
 * By the id of its item. A spell whose rank nobody has typed in has the rank that it has `elsewhere`, or in
 * a slot. If it is nowhere else, no rule can concern it, and it is left out until the panel has been given its rank.
 */
function knownSpells(
  adapter: DolmenwoodAdapter,
  actor: Actor,
  slots: SheetSlots[],
  elsewhere: () => Spell[],
): Map<string | null, Spell> {
  const read = (item: Item) => {
    if (!adapter.typed.lacksLevel(item)) return spellOf(adapter, item);
    const key = spellKey(adapter, item);
    const { rank } =
      elsewhere().find((spell) => spell.key === key) ??
      slots.find(({ held }) => held.includes(item.id)) ??
      {};
    return rank ? { key, name: item.name, rank } : undefined;
  };
  return new Map(
    spellItems(adapter, actor).flatMap((item) =>
      [read(item) ?? []].flat().map((spell) => [item.id, spell] as const),
    ),
  );
}

/** Where ranks are typed in or have moved, a page has the rank of the character's own spell, or else of its copy. */
function reranked(adapter: DolmenwoodAdapter, actor: Actor, carried: CarriedBook): CarriedBook {
  const holder = adapter.typed.ignoresLevel && actor.items.find(({ uuid }) => uuid === carried.uuid);
  if (!holder) return carried;
  const pages = carried.book.pages.map((page) => {
    const { key } = page.spell;
    const own = spellItems(adapter, actor).find((item) => spellKey(adapter, item) === key);
    const rank = ifReadable(() => adapter.spellLevel(own ?? (copyIn(holder, key) as unknown as Item)));
    return rank ? { ...page, spell: { ...page.spell, rank } } : page;
  });
  return { ...carried, book: { ...carried.book, pages } };
}

/** The books that a character carries, and why any others could not be read. */
export function carriedBooks(actor: Actor): { books: CarriedBook[]; problems: string[] } {
  const problems: string[] = [];
  const books = actor.items.filter(isBook).flatMap((item) => {
    try {
      const contents = book.read(item);
      return contents ? [{ uuid: item.uuid, name: item.name, book: contents }] : [];
    } catch (error) {
      problems.push(asRefusal(error).about(item.name).message);
      return [];
    }
  });
  return { books, problems };
}

export function mentorActors(actor: Actor): Actor[] {
  const mentors = naming(actor, () => studies.read(actor))?.mentors ?? [];
  return mentors.flatMap((mentor) => (mentor.type === "actor" && actorAt(mentor.id)) || []);
}

export function teacher(adapter: DolmenwoodAdapter, mentor: Actor): Teacher {
  const spells = spellItems(adapter, mentor)
    .filter((item) => !adapter.typed.lacksLevel(item))
    .map((item) => spellOf(adapter, item));
  return { id: mentor.uuid, name: mentor.name, level: adapter.level(mentor), spells };
}
