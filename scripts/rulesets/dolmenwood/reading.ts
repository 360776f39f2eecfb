/** The spells that a user may read, going by what the rules show them of a character or a book. */

import type { ReadableSpell } from "../../contracts/integration";
import type { BookView, DolmenwoodView, Spell } from "../../core";
import { view } from "../../engine/actions/situation";
import { copyIn } from "../../engine/spells/copies";
import { spellKey } from "../../engine/spells/keys";
import type { DolmenwoodIntegration } from "./adapter";
import { copyFinder } from "./copies";
import { book } from "./flags";
import { spellItems, spellsOf } from "./spells";

function shownIn({ books, mentors, projects, queue, proposals, bars }: DolmenwoodView): Spell[] {
  return [
    ...[...books.flatMap(({ pages }) => pages), ...mentors.flatMap(({ spells }) => spells), ...bars].map(
      ({ spell }) => spell,
    ),
    ...projects.flatMap(({ project }) => spellsOf(project.work)),
    ...queue.projects.flatMap(({ work }) => spellsOf(work)),
    ...proposals.map(({ proposal }) => proposal.spell),
  ];
}

/** A player sees a book through the eyes of their character who carries it. */
export function seenBook(integration: DolmenwoodIntegration, item: Item): BookView | undefined {
  const { actor } = item;
  if (!actor?.isOwner || !integration.adapter.isCharacter(actor)) return undefined;
  return view(integration, actor).books.find(({ uuid }) => uuid === item.uuid);
}

export function readableSpells(
  integration: DolmenwoodIntegration,
  holder: Actor | Item | ChatMessage,
): ReadableSpell[] {
  const { adapter } = integration;
  if (holder instanceof ChatMessage) return [];
  if (holder instanceof Item) {
    const { pages = [] } = (game.user.isGM ? book.read(holder) : seenBook(integration, holder)) ?? {};
    return pages.map(({ spell }) => ({ ...spell, copy: () => copyIn(holder, spell.key) }));
  }
  const find = copyFinder(adapter, holder);
  const shown = shownIn(view(integration, holder));
  const known = spellItems(adapter, holder).map((item) => ({
    key: spellKey(adapter, item),
    name: item.name,
  }));
  return [...known, ...shown].map(({ key, name }) => ({ key, name, copy: () => find(key) }));
}
