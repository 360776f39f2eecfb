/** The context of `templates/dolmenwood/shelf.hbs`. */

import { say, spelledOut } from "../../../base/words";
import type { BookView, DolmenwoodView, PageView } from "../../../core";
import { giveButton } from "../../../features/panel/belongings";
import { button } from "../../../ui/buttons";
import { carriedBooks } from "../character";
import { queued } from "../queue";
import { gold } from "../wording";

/** A spell that may be learned. `learn` is the value of its button. */
export function pageRow({ spell, standing }: PageView, mentor?: string) {
  return {
    ...spell,
    tag: standing !== "new" && say(`Dolmenwood.Standing.${standing}`),
    learn: (standing === "new" || standing === "barred") && JSON.stringify({ spell, mentor }),
    queue: standing === "new" && {
      action: "command",
      icon: "list-ol",
      value: JSON.stringify(
        queued(mentor ? { type: "lesson", spell: spell.key, mentor } : { type: "study", spell: spell.key }),
      ),
      name: say(`Dolmenwood.Queue.${mentor ? "Lesson" : "Study"}`, { spell: spell.name }),
    },
  };
}

/** Such as "Old Woldish · Room for 2". */
export function bookDetail(book: BookView): string {
  const { language, writing, room } = book;
  const script = writing === "plain" ? spelledOut(language) : say(`Dolmenwood.Shelf.${writing}`);
  const space =
    room === null || book.pages.length + book.ciphered === 0
      ? ""
      : say(`Dolmenwood.Shelf.${room ? "Room" : "Full"}`, { room });
  const blank = book.readable && book.pages.length + book.ciphered === 0;
  return blank ? say("Dolmenwood.Shelf.Blank") : [script, space].filter(Boolean).join(say("Dot"));
}

function bookRow(book: BookView) {
  const { understood } = book;
  return {
    ...book,
    detail: bookDetail(book),
    drag: JSON.stringify({ type: "Item", uuid: book.uuid }),
    give: giveButton(book),
    pages: book.pages.map((page) => pageRow(page)),
    means:
      (!book.readable || understood !== null || book.ciphered > 0) &&
      (["", "study", "magic"] as const).map((value) => ({
        value,
        label: say(`Dolmenwood.Shelf.Understood.${value || "not"}`),
        selected: value === (understood ?? ""),
      })),
  };
}

export function booksContext(actor: Actor, state: DolmenwoodView) {
  const { adopt, offerAdoption, gather, buyBook } = state;
  const buttons = [
    gather && button(gather, say("Dolmenwood.Shelf.Gather")),
    buyBook && button(buyBook, say("Dolmenwood.Shelf.Buy", { gold: gold(state.bookPrice) })),
    offerAdoption && button(offerAdoption, say("Dolmenwood.Shelf.OfferAgain")),
  ];
  return {
    books: state.books.map(bookRow),
    problems: carriedBooks(actor).problems,
    adopt: adopt && button(adopt, say("Dolmenwood.Shelf.Adopt")),
    lost: state.rewritable.flatMap(({ spell, lost }) => (lost ? spell.name : [])).join(say("Comma")),
    lostSpells: state.rewritable.flatMap(({ spell, lost }) => (lost ? spell : [])),
    rewritable: state.rewritable.length > 0,
    buttons: buttons.filter(Boolean),
  };
}
