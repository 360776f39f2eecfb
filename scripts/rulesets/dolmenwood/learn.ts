/** The Learn dialog: every way of learning one spell, side by side. */

import type { Data } from "../../base/module";
import { refusal } from "../../base/refused";
import type { KeyPart } from "../../base/words";
import { percent, say } from "../../base/words";
import { type BookView, type Command, core, type Offer, type Route, type Spell } from "../../core";
import { gather, situation, view } from "../../engine/actions/situation";
import { identify } from "../../engine/spells/identifying";
import { spellKey } from "../../engine/spells/keys";
import type { OfferedSpell } from "../../engine/spells/sources";
import { offered, openSpells } from "../../engine/spells/sources";
import { statBlock, statBlockHtml, withPlainLinks } from "../../engine/spells/stat-block";
import { askAndGive } from "../../features/panel/commands";
import { sidebarItems } from "../../foundry/documents";
import { entered } from "../../foundry/forms";
import { ask } from "../../ui/dialog";
import { render } from "../../ui/templates";
import type { DolmenwoodIntegration } from "./adapter";
import { mentorActors } from "./character";
import { dolmenwoodCore } from "./core";
import { queued } from "./queue";
import { offeredSpell, spellItems, spellOf } from "./spells";
import { ranked, riskField, terms } from "./wording";

type DolmenwoodCommand = Command<"dolmenwood">;

/** The context of `templates/select.hbs` for the book to write in. */
export function bookField(books: BookView[], name = "book") {
  const options = books
    .filter((book) => book.writable)
    .map((book) => ({ value: book.uuid, label: book.name }));
  return {
    name,
    label: say("Dolmenwood.Learn.WriteIn"),
    options: [{ value: "", label: say("Dolmenwood.Learn.AnyBook") }, ...options],
  };
}

function card(
  id: KeyPart<"Dolmenwood.Learn.">,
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

/** Where the user came from. */
export interface Lead {
  /** The reference to the spell itself, where the user has one at hand. Unlisted, it can still be proposed. */
  reference?: string | undefined;
  /** The id of the mentor under whose name they clicked. */
  mentor?: string | undefined;
  /** Whether they asked to research it. */
  research?: boolean;
}

export async function openLearn(
  integration: DolmenwoodIntegration,
  actor: Actor,
  spell: Spell,
  lead: Lead = {},
): Promise<void> {
  const elsewhere = [...sidebarItems(), ...mentorActors(actor).flatMap((mentor) => mentor.items.contents)];
  const among = (spells: OfferedSpell[]) => spells.find(({ key }) => key === spell.key)?.reference;
  const source =
    among(await openSpells(integration)) ??
    lead.reference ??
    among(elsewhere.flatMap((item) => offered(integration, item) ?? []));
  const research: DolmenwoodCommand = { type: "research", source };
  const routes = dolmenwoodCore.routes(
    situation(integration, actor, research, await gather(integration, actor, research)),
    spell,
    lead.mentor,
  );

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
  const wanted = lead.research ? "research" : lead.mentor && "lesson";
  const first = cards.find(({ id }) => id === wanted) ?? cards.find(({ reason }) => !reason) ?? cards[0];
  await askAndGive(integration, actor, {
    title: say("Dolmenwood.Learn.Named", { spell: spell.name }),
    icon: "fa-solid fa-book-open",
    submit: say("Dolmenwood.Learn.Begin"),
    template: "dolmenwood/learn",
    width: 620,
    context: {
      spell: { ...spell, holder: game.user.isGM ? lead.reference : undefined },
      routes: cards.map((one) => ({ ...one, checked: one === first })),
      book: bookField(view(integration, actor).books),
      risk: game.user.isGM && riskField(routes.risk),
      gm: game.user.isGM,
      waivable: cards.some(({ waivable }) => waivable),
    },
    wire: (form) =>
      form.addEventListener("input", () => {
        const [, chance] = routes.researchChances.find(([risk]) => risk === entered(form).risk) ?? [];
        if (chance) form.querySelector("[data-chance=research]")?.replaceChildren(percent(chance));
      }),
    read(form: {
      route: string;
      queue: boolean;
      override?: boolean;
      book?: string;
      service?: string;
      risk?: number;
    }) {
      const command = cards.find(({ id }) => id === form.route)?.command ?? routes.study.offer.command;
      const chosen = { ...command, override: form.override === true };
      const book = form.book || null;
      if (chosen.type === "propose") return chosen;
      const project =
        chosen.type === "lesson"
          ? { ...chosen, book, service: form.service ?? "" }
          : chosen.type === "research"
            ? { ...chosen, book, risk: form.risk ?? null }
            : chosen;
      return form.queue ? queued(project) : project;
    },
  });
}

/** The same for a spell that was dropped on the character. */
export async function learnDropped(
  integration: DolmenwoodIntegration,
  actor: Actor,
  item: Item,
  reference = item.uuid,
): Promise<void> {
  if (await identify(integration.adapter, item))
    await openLearn(integration, actor, spellOf(integration.adapter, item), { reference });
}

/** Asks which listed spell to research, and goes on to the Learn dialog. */
export async function chooseResearch(integration: DolmenwoodIntegration, actor: Actor): Promise<void> {
  const { adapter } = integration;
  const known = new Set(spellItems(adapter, actor).map((item) => spellKey(adapter, item)));
  const spells = (await openSpells(integration)).filter(({ key }) => !known.has(key));
  if (spells.length === 0) throw refusal("nothing-listed");
  const spell = await ask<OfferedSpell | undefined>(actor.uuid, {
    title: say("Dolmenwood.Learn.research"),
    icon: "fa-solid fa-flask",
    submit: say("Next"),
    template: "select",
    context: {
      name: "spell",
      label: say("Dolmenwood.Learn.Spell"),
      options: spells.map((one) => ({ value: one.key, label: ranked(offeredSpell(one)) })),
    },
    preview: async (one) =>
      one
        ? render("stat-block", {
            html: withPlainLinks(
              statBlockHtml(statBlock(adapter.spellLayout(), (await one.item()).toObject() as Data)),
            ),
          })
        : "",
    read: ({ spell }) => spells.find(({ key }) => key === spell),
  });
  if (spell) await openLearn(integration, actor, offeredSpell(spell), { research: true });
}
