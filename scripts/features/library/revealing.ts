/** The GM's side of revealing: making the players' copies, and keeping them up to date. */

import * as v from "valibot";
import type { Data } from "../../base/module";
import { inTurn } from "../../base/queue";
import { ifReadable } from "../../base/refused";
import { say } from "../../base/words";
import type { Integration, Sight } from "../../contracts/integration";
import { core, type LibraryEntry } from "../../core";
import { currentIntegration } from "../../engine/current";
import { isOwnAction } from "../../engine/writing/watching";
import { flagPath } from "../../foundry/flags";
import { hooks } from "../../foundry/hooks";
import { withoutSecrets } from "../../ui/clean-html";
import { previewHtml, readEntry, summary } from "./items";
import { withLocalPictures } from "./items/portable";
import { FALLBACK_IMAGE } from "./pictures/addresses";
import { bringPictures } from "./pictures/bringing";
import {
  anyRevealed,
  copiesInSetting,
  REVEALED,
  REVEALED_PACK,
  type RevealedEntry,
  revealedEntry,
  revealedText,
} from "./revealed";
import { pictureChanges, revealedSetting } from "./settings";
import { type Held, held, onLibraryChange, openLibrary } from "./store";
import type { WantedCopy } from "./store/publishing";
import { contentDigest, publish, publishedDigests, whenSettled } from "./store/publishing";

const TURN = { uuid: REVEALED };

/** What the item itself would show a player. Nothing is known of a holder that was made under other rules. */
function sightOf(integration: Integration | undefined, id: string, entry: LibraryEntry): Sight {
  const { kind, item, facts, spells = {} } = entry;
  const own = integration?.ruleset === entry.ruleset && entry.system === game.system.id;
  if (kind === "spell") {
    const key = String(facts.key);
    return own
      ? integration.libraryMapping.sight(item.name, undefined, { [key]: item })
      : { title: item.name, legible: [key], hidden: [] };
  }
  if (!own) return { title: item.name, legible: [], hidden: ["level", "form", "rarity"] };
  const each = <T>(part: (spell: (typeof spells)[string]) => T) =>
    Object.fromEntries(Object.entries(spells).map(([key, spell]) => [key, part(spell)]));
  return integration.libraryMapping.sight(
    item.name,
    { kind, id, facts, spells: each(({ facts }) => facts) },
    each(({ item }) => item),
  );
}

function playersCopy(id: string, entry: LibraryEntry, { title, legible, hidden }: Sight): RevealedEntry {
  const spells = Object.fromEntries(
    Object.entries(entry.spells ?? {}).filter(([key]) => legible.includes(key)),
  );
  const veiled = entry.kind === "spell" && legible.length === 0;
  const { img, spells: listed, ...facts } = summary(entry);
  for (const fact of [...hidden, ...(legible.length > 0 ? [] : (["school", "variety"] as const))])
    delete facts[fact];
  // Parsing drops whatever the format does not name.
  return v.parse(revealedEntry, {
    ...facts,
    id,
    name: title,
    img: veiled ? FALLBACK_IMAGE : img,
    ruleset: entry.ruleset,
    spells: listed.filter(({ key }) => legible.includes(key)),

    veiled: legible.length === 0 && (entry.kind !== "book" || listed.length > 0),
    html: veiled ? "" : withoutSecrets(previewHtml({ ...entry, spells })),
  });
}

/** An entry that is gone or unreadable has none. */
function wantedCopy(id: string): WantedCopy | undefined {
  const entry = withLocalPictures(readEntry(held(id)?.content));
  const sight = entry && ifReadable(() => sightOf(currentIntegration(), id, entry));
  if (!entry || !sight) return undefined;
  return {
    digest: core.derivedId(contentDigest(entry), JSON.stringify(sight)),
    contents: () => ({ [flagPath(REVEALED)]: revealedText.print(playersCopy(id, entry, sight)) }),
  };
}

/** Makes or deletes the copies of some entries. */
function write(chosen: () => string[], wanted: boolean): Promise<void> {
  return inTurn(TURN, async () => {
    await openLibrary();
    const ids = chosen();
    if (wanted) await bringPictures(ids.flatMap((id) => held(id) ?? []));
    const copies = new Map(ids.map((id) => [id, wanted ? wantedCopy(id) : undefined]));
    await publish(REVEALED_PACK, say("Library.RevealedCompendium"), copies);
  });
}

export function reveal(ids: string[]): Promise<void> {
  return write(() => ids, true);
}

export function conceal(ids: string[]): Promise<void> {
  return write(() => ids, false);
}

/** Brings the copies of those that are revealed, and concerned, up to date. */
function follow(isConcerned: (entry: Held | undefined) => boolean): Promise<void> {
  return write(() => [...publishedDigests(REVEALED_PACK).keys()].filter((id) => isConcerned(held(id))), true);
}

async function moveOutOfSetting(): Promise<void> {
  const ids = ifReadable(copiesInSetting)?.map(({ id }) => id) ?? [];
  if (ids.length === 0) return;
  await reveal(ids);
  await revealedSetting.set("");
}

export function keepRevealedInStep(): void {
  const compared = new WeakSet<Held>();
  const hasChanged = (entry: Held | undefined) =>
    !entry || (!compared.has(entry) && Boolean(compared.add(entry)));
  const isBook = (entry: Held | undefined) => readEntry(entry?.content)?.kind === "book";
  const inStep = (isConcerned: typeof isBook) =>
    whenSettled(() => anyRevealed() && moveOutOfSetting().then(() => follow(isConcerned)));

  const [followLibrary, followParty] = [inStep(hasChanged), inStep(isBook)];
  onLibraryChange(followLibrary);
  pictureChanges.add(inStep(() => true));
  // What players may read of a book depends on their characters' languages.
  hooks.on("updateActor", (actor: Actor, _: Data, options: Data) => {
    if (actor.hasPlayerOwner && options.render !== false && !isOwnAction(options, actor)) followParty();
  });
  followLibrary();
}
