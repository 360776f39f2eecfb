/** A character's page in the reading room. */

import { ifReadable } from "../../base/refused";
import { say } from "../../base/words";
import type { PageSection } from "../../contracts/room-page";
import type { BookView, DolmenwoodView, Spell } from "../../core";
import { publicView } from "../../engine/actions/situation";
import { copyIn } from "../../engine/spells/copies";
import type { DolmenwoodIntegration } from "./adapter";
import { bookDetail } from "./panel/books";
import { projectRow } from "./panel/projects";
import { terms, title } from "./wording";

const joined = (...parts: (string | false)[]) => parts.filter(Boolean).join(say("Dot"));
const rankOf = ({ rank }: Spell) => say("Dolmenwood.Rank.Value", { value: rank });

function memorised({ prepared }: DolmenwoodView): PageSection {
  const items = prepared.map(({ spell, copies }) => ({
    name: spell.name,
    note: joined(rankOf(spell), copies > 1 && say("Dolmenwood.Casting.Copies", { count: copies })),
  }));
  return { heading: say("Room.Memorised"), items };
}

function learning({ projects, queue }: DolmenwoodView): PageSection {
  const begun = projects
    .map((row) => projectRow(row))
    .map(({ name, tag, progress }) => ({ name, note: joined(tag, progress) }));
  const queued = queue.projects.map((project) => ({
    name: title(project.work),
    note: joined(say("Dolmenwood.Standing.queued"), terms(project.terms)),
  }));
  return { heading: say("Dolmenwood.Project.Heading"), items: [...begun, ...queued] };
}

function bookSection(actor: Actor, book: BookView): PageSection {
  const item = actor.items.find(({ uuid }) => uuid === book.uuid);
  return {
    heading: book.name,
    img: item?.img,
    note: joined(
      bookDetail(book),
      book.leftBehind && say("Dolmenwood.Shelf.LeftBehind"),
      !book.readable && say("Dolmenwood.Shelf.Unreadable"),
      book.ciphered > 0 && say("Dolmenwood.Shelf.Ciphered", { count: book.ciphered }),
    ),
    items: book.pages.map(({ spell, standing }) => ({
      name: spell.name,
      note: joined(
        standing === "learned" && rankOf(spell),
        standing !== "new" && say(`Dolmenwood.Standing.${standing}`),
      ),
      // A learned spell's stat block is among the known spells.
      spell: item && standing !== "learned" ? ifReadable(() => copyIn(item, spell.key)) : undefined,
    })),
  };
}

export function roomPage(integration: DolmenwoodIntegration, actor: Actor): PageSection[] {
  const state = publicView(integration, actor);
  return [memorised(state), learning(state), ...state.books.map((book) => bookSection(actor, book))];
}
