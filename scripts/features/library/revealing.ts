/** The GM's side of revealing: making the players' copies, and keeping them up to date. */

import * as v from "valibot";
import type { Data } from "../../base/module";
import { inTurn } from "../../base/queue";
import { ifReadable, reporting } from "../../base/refused";
import { say } from "../../base/words";
import type { Integration, Sight } from "../../contracts/integration";
import { core, type LibraryEntry } from "../../core";
import { currentIntegration } from "../../engine/current";
import { isOwnAction } from "../../engine/writing/watching";
import { flagPath } from "../../foundry/flags";
import { hooks } from "../../foundry/hooks";
import { hideFromPlayers, writeToPack } from "../../foundry/packs";
import { withoutSecrets } from "../../ui/clean-html";
import { FALLBACK_IMAGE, previewHtml, readEntry, summary } from "./items";
import {
  anyRevealed,
  copiesInSetting,
  REVEALED,
  REVEALED_PACK,
  type RevealedEntry,
  revealedDigests,
  revealedEntry,
  revealedText,
} from "./revealed";
import { revealedSetting } from "./settings";
import { type Held, held, onLibraryChange, openLibrary } from "./store";
import { unlockedPack } from "./store/header";
import { documentId } from "./store/holdings";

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
  for (const fact of hidden) delete facts[fact];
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

const CHUNK = 250;

const contentDigests = new WeakMap<Held, string>();

/** The document that an entry's copy should be now. An entry that is gone or unreadable has none. */
function documentFor(id: string): { digest: string; data(): Data } | undefined {
  const source = held(id);
  const entry = readEntry(source?.content);
  const sight = entry && ifReadable(() => sightOf(currentIntegration(), id, entry));
  if (!source || !entry || !sight) return undefined;
  const content = contentDigests.get(source) ?? core.derivedId(JSON.stringify(entry), REVEALED);
  contentDigests.set(source, content);
  const digest = core.derivedId(content, JSON.stringify(sight));
  const text = () => revealedText.print(playersCopy(id, entry, sight));
  return {
    digest,
    data: () => ({ _id: documentId(id), name: `${id} ${digest}`, [flagPath(REVEALED)]: text() }),
  };
}

async function write(action: "create" | "update" | "delete", list: (() => Data)[]): Promise<void> {
  if (list.length === 0) return;
  const pack = await unlockedPack(REVEALED_PACK, say("Library.RevealedCompendium"));
  if (pack.index.size === 0) await hideFromPlayers(pack, "LIMITED");
  for (let done = 0; done < list.length; done += CHUNK) {
    const documents = list
      .slice(done, done + CHUNK)
      .map((data) => ifReadable(data))
      .filter((data) => data !== undefined);
    await writeToPack(pack, action, documents);
  }
}

/** Writes the copies of these entries that are missing or out of date. With none given, of all that are revealed. */
function copy(ids?: string[], isConcerned = (_: Held | undefined) => true): Promise<void> {
  return inTurn(TURN, async () => {
    await openLibrary();
    const digests = revealedDigests();
    const work = { create: [], update: [], delete: [] } as Record<
      "create" | "update" | "delete",
      (() => Data)[]
    >;
    for (const id of new Set(ids ?? digests.keys())) {
      if (!isConcerned(held(id))) continue;
      const wanted = documentFor(id);
      if (!wanted && digests.has(id)) work.delete.push(() => ({ _id: documentId(id) }));
      if (wanted && wanted.digest !== digests.get(id))
        work[digests.has(id) ? "update" : "create"].push(wanted.data);
    }
    for (const action of ["delete", "update", "create"] as const) await write(action, work[action]);
  });
}

export function reveal(ids: string[]): Promise<void> {
  return copy(ids);
}

export function conceal(ids: string[]): Promise<void> {
  return inTurn(TURN, () => {
    const digests = revealedDigests();
    return write(
      "delete",
      ids.filter((id) => digests.has(id)).map((id) => () => ({ _id: documentId(id) })),
    );
  });
}

async function moveOutOfSetting(): Promise<void> {
  const ids = ifReadable(copiesInSetting)?.map(({ id }) => id) ?? [];
  if (ids.length === 0) return;
  await reveal(ids);
  await revealedSetting.set("");
}

/** A pull arrives in many chunks, and each write goes to every player. */
const SETTLING_MS = 300;

export function keepRevealedInStep(): void {
  const compared = new WeakSet<Held>();
  const hasChanged = (entry: Held | undefined) =>
    !entry || (!compared.has(entry) && Boolean(compared.add(entry)));
  const isBook = (entry: Held | undefined) => readEntry(entry?.content)?.kind === "book";
  const inStep = (isConcerned: typeof isBook) =>
    foundry.utils.debounce(() => {
      if (game.users.activeGM?.isSelf && anyRevealed())
        void reporting(() => moveOutOfSetting().then(() => copy(undefined, isConcerned)));
    }, SETTLING_MS);

  const [followLibrary, followParty] = [inStep(hasChanged), inStep(isBook)];
  onLibraryChange(followLibrary);
  // What players may read of a book depends on their characters' languages.
  hooks.on("updateActor", (actor: Actor, _: Data, options: Data) => {
    if (actor.hasPlayerOwner && options.render !== false && !isOwnAction(options, actor)) followParty();
  });
  followLibrary();
}
