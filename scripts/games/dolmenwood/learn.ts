/** The Learn dialog: every way of learning one spell, side by side. */

import { gather, situation, view } from "../../actions/situation";
import { type BookView, type Command, core, type Offer, type Route, type Spell } from "../../core";
import { refusal } from "../../refused";
import { spellKey } from "../../spells/keys";
import { ask } from "../../ui/dialog";
import { performAsked } from "../../ui/perform";
import { percent, say } from "../../words";
import type { DolmenwoodGame } from ".";
import { mentorActors } from "./character";
import { listed } from "./listed";
import { catalogue, spellItems } from "./spells";
import { ranked, riskField, terms } from "./wording";

type DolmenwoodCommand = Command<"dolmenwood">;

/** The context of `templates/select.hbs` for the book to write in. */
export function bookField(books: BookView[], name = "book") {
  const open = books.filter((book) => book.readable && !book.leftBehind && book.room !== 0);
  const options = open.map((book) => ({ value: book.uuid, label: book.name }));
  return {
    name,
    label: say("Dolmenwood.Learn.WriteIn"),
    options: [{ value: "", label: say("Dolmenwood.Learn.AnyBook") }, ...options],
  };
}

function card(
  id: string,
  route: Route,
  note: string,
  { command, prospect }: Offer<DolmenwoodCommand> = route.offer,
) {
  return {
    id,
    command,
    label: say(`Dolmenwood.Learn.${id}`),
    terms: terms(route.terms),
    chance: percent(route.chance),
    note,
    reason: prospect.type === "closed" && core.explain(prospect.refusal).message,
    waivable: prospect.type === "closed" && prospect.waivable,
  };
}

/** `item` is the spell itself, where the user has one at hand. Unlisted, it can still be proposed. */
export async function openLearn(
  rules: DolmenwoodGame,
  actor: Actor,
  spell: Spell,
  item?: Item,
): Promise<void> {
  const { adapter } = rules;
  const elsewhere = [...game.items, ...mentorActors(actor).flatMap((mentor) => mentor.items.contents)];
  const sources = [...(await listed(adapter)), ...(item ? [item] : []), ...elsewhere.filter(adapter.isSpell)];
  const source = sources.find((one) => spellKey(adapter, one) === spell.key)?.uuid;
  const research: DolmenwoodCommand = { type: "research", source };
  const routes = core.routes(situation(rules, actor, research, await gather(rules, actor, research)), spell);

  const { mentor, propose } = routes;
  const cards = [
    card("study", routes.study, say("Dolmenwood.Learn.StudyNote")),
    card("lesson", routes.lesson, mentor ? say("Dolmenwood.Learn.LessonNote", { mentor }) : ""),
    card(
      "research",
      routes.research,
      say(`Dolmenwood.Learn.${propose ? "ProposeNote" : "ResearchNote"}`),
      propose ?? undefined,
    ),
  ];
  const first = cards.find(({ reason }) => !reason) ?? cards[0];
  await performAsked(rules, actor, {
    title: say("Dolmenwood.Learn.Named", { spell: spell.name }),
    icon: "fa-solid fa-book-open",
    submit: say("Dolmenwood.Learn.Begin"),
    template: "dolmenwood/learn",
    width: 620,
    context: {
      spell,
      routes: cards.map((one) => ({ ...one, checked: one === first })),
      book: bookField(view(rules, actor).books),
      risk: game.user.isGM && riskField(1),
      gm: game.user.isGM,
      waivable: cards.some(({ waivable }) => waivable),
    },
    read(form) {
      const command = cards.find(({ id }) => id === form.get("route"))?.command ?? routes.study.offer.command;
      const chosen = { ...command, override: form.has("override") };
      const book = String(form.get("book")) || null;
      if (chosen.type === "lesson") return { ...chosen, book, service: String(form.get("service") ?? "") };
      // A lower risk than the approved one is not given by leaving the field as it is.
      const risk = Number(form.get("risk")) > 1 ? Number(form.get("risk")) : null;
      return chosen.type === "research" ? { ...chosen, book, risk } : chosen;
    },
  });
}

/** Asks which listed spell to research, and goes on to the Learn dialog. */
export async function chooseResearch(rules: DolmenwoodGame, actor: Actor): Promise<void> {
  const { adapter } = rules;
  const known = new Set(spellItems(adapter, actor).map((item) => spellKey(adapter, item)));
  const spells = catalogue(adapter, await listed(adapter)).flatMap(({ spell }) =>
    known.has(spell.key) ? [] : spell,
  );
  if (spells.length === 0) throw refusal("nothing-listed");
  const spell = await ask(actor.uuid, {
    title: say("Dolmenwood.Learn.research"),
    icon: "fa-solid fa-flask",
    submit: say("Next"),
    template: "select",
    context: {
      name: "spell",
      label: say("Dolmenwood.Learn.Spell"),
      options: spells.map((one) => ({ value: one.key, label: ranked(one) })),
    },
    read: (form) => spells.find(({ key }) => key === form.get("spell")),
  });
  if (spell) await openLearn(rules, actor, spell);
}
