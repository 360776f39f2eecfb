/** Gathers the facts about a character from the sheet, our flags, the inventory and the combat tracker. */

import { takenBackBy } from "../../actions/journal";
import type { DolmenwoodAdapter } from "../../adapters/adapter";
import type { CarriedBook, Command, DolmenwoodCharacter, Teacher } from "../../core";
import { actorAt } from "../../foundry/actors";
import { asRefusal, naming } from "../../refused";
import type { Named } from "../game";
import { fight } from "./fight";
import { book, isBook, studies } from "./flags";
import { isListed } from "./listed";
import { spellItems, spellOf } from "./spells";

export function references(_: Actor, command: Command<"dolmenwood">): unknown[] {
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

  const known = new Map(spellItems(adapter, actor).map((item) => [item.id, spellOf(adapter, item)]));
  const newMentors = [...named.values()].filter((one): one is Actor => one instanceof Actor && !one.pack);
  return {
    ...adapter.character(actor),
    level: adapter.level(actor),
    // An id whose spell is gone is an empty slot.
    slots: adapter
      .slots(actor)
      .map((slots) => ({ ...slots, held: slots.held.map((id) => known.get(id)?.key ?? null) })),
    known: [...known.values()],
    books: carriedBooks(actor).books,
    teachers: [...mentorActors(actor), ...newMentors].map((mentor) => teacher(adapter, mentor)),
    sources: items
      .filter(([, item]) => adapter.isSpell(item))
      .map(([uuid, item]) => ({ uuid, spell: spellOf(adapter, item), listed: isListed(item) })),
    fight: fight(adapter, actor),
    state: naming(actor, () => studies.read(actor)),
    lastAction: takenBackBy(actor, "dolmenwood", command),
  };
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

function teacher(adapter: DolmenwoodAdapter, mentor: Actor): Teacher {
  const spells = spellItems(adapter, mentor).map((item) => spellOf(adapter, item));
  return { id: mentor.uuid, name: mentor.name, level: adapter.level(mentor), spells };
}
