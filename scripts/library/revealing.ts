/** The GM's side of revealing: making the players' copies, and keeping them up to date. */

import * as v from "valibot";
import { inTurn } from "../actions/queue";
import type { LibraryEntry } from "../core";
import type { Game, Sight } from "../games/game";
import { installedGame } from "../installation";
import { ifReadable, reporting } from "../refused";
import { withoutSecrets } from "../ui/clean-html";
import { FALLBACK_IMAGE, previewHtml, readEntry, summary } from "./items";
import { anyRevealed, type RevealedEntry, revealed, revealedEntry, setRevealed } from "./revealed";
import { type Held, held, onLibraryChange, openLibrary } from "./store";

const copies = new WeakMap<Held, RevealedEntry | undefined>();

function copyOf(id: string): RevealedEntry[] {
  const source = held(id);
  if (!source) return [];
  if (!copies.has(source))
    copies.set(
      source,
      ifReadable(() => playersCopy(source)),
    );
  const copy = copies.get(source);
  return copy ? [copy] : [];
}

/** What the item itself would show a player. Nothing is known of a holder that was made under other rules. */
function sightOf(rules: Game | undefined, id: string, entry: LibraryEntry): Sight {
  const { kind, item, facts, spells = {} } = entry;
  const own = rules?.ruleset === entry.ruleset && entry.system === game.system.id;
  if (kind === "spell") {
    const key = String(facts.key);
    return own
      ? rules.stocking.sight(item.name, undefined, { [key]: item })
      : { title: item.name, legible: [key], hidden: [] };
  }
  if (!own) return { title: item.name, legible: [], hidden: ["level", "form", "rarity"] };
  const each = <T>(part: (spell: (typeof spells)[string]) => T) =>
    Object.fromEntries(Object.entries(spells).map(([key, spell]) => [key, part(spell)]));
  return rules.stocking.sight(
    item.name,
    { kind, id, facts, spells: each(({ facts }) => facts) },
    each(({ item }) => item),
  );
}

function playersCopy({ id, content }: Held): RevealedEntry | undefined {
  const entry = readEntry(content);
  if (!entry) return undefined;
  const { title, legible, hidden } = sightOf(installedGame(), id, entry);
  const spells = Object.fromEntries(
    Object.entries(entry.spells ?? {}).filter(([key]) => legible.includes(key)),
  );
  const veiled = entry.kind === "spell" && legible.length === 0;
  const { img, spells: listed, ...facts } = summary(entry);
  for (const fact of hidden) delete facts[fact];
  // Parsing drops whatever the format does not name.
  return v.parse(revealedEntry, {
    ...facts,
    id,
    name: title,
    img: veiled ? FALLBACK_IMAGE : img,
    ruleset: entry.ruleset,
    spells: listed.filter(({ key }) => legible.includes(key)),
    html: veiled ? "" : withoutSecrets(previewHtml({ ...entry, spells })),
  });
}

/** Copies the chosen entries afresh. One that is gone or unreadable is no longer revealed. */
function rewrite(choose: (ids: string[]) => string[]): Promise<void> {
  return inTurn({ uuid: "revealed" }, async () => {
    await openLibrary();
    const before = revealed();
    const entries = [...new Set(choose(before.map(({ id }) => id)))].flatMap(copyOf);
    if (JSON.stringify(entries) !== JSON.stringify(before)) await setRevealed(entries);
  });
}

export function reveal(ids: string[]): Promise<void> {
  return rewrite((shown) => [...shown, ...ids]);
}

export function conceal(ids: string[]): Promise<void> {
  const hidden = new Set(ids);
  return rewrite((shown) => shown.filter((id) => !hidden.has(id)));
}

/** A pull arrives in many chunks, and each write goes to every player. */
const SETTLING_MS = 300;

export function keepRevealedInStep(): void {
  const keepInStep = foundry.utils.debounce(() => {
    if (game.users.activeGM?.isSelf && anyRevealed()) void reporting(() => rewrite((shown) => shown));
  }, SETTLING_MS);
  onLibraryChange(keepInStep);
  keepInStep();
}
