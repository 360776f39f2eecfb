/** Where the full copy of a spell comes from, when it is learned or written in a book. */

import type { Data } from "../../base/module";
import { refusal } from "../../base/refused";
import type { Named } from "../../contracts/integration";
import { core, type Proposal, type SpellKey, type Studies } from "../../core";
import { copies, copyOf, type SpellCopy } from "../../engine/spells/copies";
import { spellKey, stamp } from "../../engine/spells/keys";
import { withUpdates } from "../../foundry/flags";
import type { DolmenwoodAdapter } from "./adapter";
import { carriedBooks, mentorActors } from "./character";
import { studies } from "./flags";
import { spellItems, spellsOf } from "./spells";

export type FindCopy = (key: SpellKey) => SpellCopy;

function invented(adapter: DolmenwoodAdapter, { spell, description }: Proposal): SpellCopy {
  const paragraphs = description.split(/\s*\n\s*/).map((line) => `<p>${core.inert(line)}</p>`);
  const data = { ...adapter.spellItem(spell.rank, paragraphs.join("")), name: spell.name };
  return withUpdates(data, stamp.update({ key: spell.key })) as SpellCopy;
}

/** Looks among the character's spells, then at what they have kept, been given, carry or can be taught. */
export function copyFinder(adapter: DolmenwoodAdapter, actor: Actor, named: Named = new Map()): FindCopy {
  const among = (items: Item[], key: SpellKey) => {
    const item = items.find((item) => spellKey(adapter, item) === key);
    return item && copyOf(item, key);
  };
  const inBooks = (key: SpellKey) => {
    const holder = carriedBooks(actor).books.find(({ book }) =>
      book.pages.some((page) => page.spell.key === key),
    );
    const item = actor.items.find((item) => item.uuid === holder?.uuid);
    return item && copies.read(item)?.spells[key];
  };
  const sources = [...named.values()].filter(
    (one): one is Item => one instanceof Item && adapter.isSpell(one),
  );
  return (key) => {
    const proposal = studies.read(actor)?.proposals.find((one) => one.invented && one.spell.key === key);
    const copy =
      among(spellItems(adapter, actor), key) ??
      (proposal && invented(adapter, proposal)) ??
      among(sources, key) ??
      copies.read(actor)?.spells[key] ??
      inBooks(key) ??
      [...named.values()]
        .map((one) => (one instanceof Item ? copies.read(one)?.spells[key] : undefined))
        .find(Boolean) ??
      among(
        mentorActors(actor).flatMap((mentor) => spellItems(adapter, mentor)),
        key,
      );
    if (!copy) throw refusal("missing-copy");
    return copy;
  };
}

/** The spells that a state promises for later, and whose originals may be gone by then. */
function promised({ projects, queue = [], mentors, proposals }: Studies): SpellKey[] {
  const inventions = new Set(proposals.flatMap((one) => (one.invented ? one.spell.key : [])));
  const spells = [
    ...[...projects, ...queue].flatMap(({ work }) => (work.type === "study" ? [] : spellsOf(work))),
    ...mentors.flatMap((mentor) => (mentor.type === "described" ? mentor.teacher.spells : [])),
    ...proposals.map((proposal) => proposal.spell),
  ];
  return spells.map((spell) => spell.key).filter((key) => !inventions.has(key));
}

/** The actor update that keeps a copy of each spell promised after an action, or in a state that Undo could bring back. */
export function keptCopies(actor: Actor, earlier: Studies[], after: Studies, find: FindCopy): Data {
  const kept = copies.read(actor)?.spells ?? {};
  const keys = [...new Set([...earlier.flatMap(promised).filter((key) => key in kept), ...promised(after)])];
  if (keys.length === Object.keys(kept).length && keys.every((key) => key in kept)) return {};
  return copies.update({ spells: Object.fromEntries(keys.map((key) => [key, kept[key] ?? find(key)])) });
}
