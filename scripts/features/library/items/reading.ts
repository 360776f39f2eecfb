/** What a list or a preview shows of an entry. */

import { DESCRIPTIONS } from "../../../adapters/descriptions";
import type { Data } from "../../../base/module";
import { isObject } from "../../../base/module";
import { ifReadable } from "../../../base/refused";
import { escaped } from "../../../base/text";
import type { Integration } from "../../../contracts/integration";
import type { SpellLayout } from "../../../contracts/spell-layout";
import type { EntryKind, LibraryEntry } from "../../../core";
import { currentIntegration } from "../../../engine/current";
import { spellKey } from "../../../engine/spells/keys";
import type { StatBlock } from "../../../engine/spells/stat-block";
import { statBlock, statBlockHtml, withPlainLinks } from "../../../engine/spells/stat-block";
import type { Held } from "../store/holdings";
import { allHeld } from "../store/holdings";
import { safeImage } from "./cleaning";
import { withEntryLinks } from "./links";
import { withLocalPictures } from "./portable";

const KINDS: unknown[] = ["spell", "script", "book"] satisfies EntryKind[];

function isPart(part: unknown): boolean {
  if (!isObject(part) || !isObject(part.facts) || !isObject(part.item)) return false;
  return typeof part.item.name === "string" && typeof part.item.type === "string";
}

/** A check of the frame that is quick enough for a whole library. The core's is the strict one. */
export function readEntry(content: unknown): LibraryEntry | undefined {
  if (!isObject(content) || content.version !== 1 || !KINDS.includes(content.kind)) return undefined;
  const { system, ruleset, spells = {} } = content;
  const named = typeof system === "string" && typeof ruleset === "string";
  return named && isPart(content) && isObject(spells) && Object.values(spells).every(isPart)
    ? (content as unknown as LibraryEntry)
    : undefined;
}

export function nameIn(content: unknown): string | undefined {
  const name = (content as { item?: { name?: unknown } } | null)?.item?.name;
  return typeof name === "string" && name.trim() ? name : undefined;
}

export interface Summary {
  name: string;
  img: string;
  kind: EntryKind;
  system: string;
  /** Its level or rank. A book has none. */
  level?: number;
  form?: string;
  rarity?: number;
  school?: string;
  /** What the rules call its kind of spell. */
  variety?: string;
  language?: string;
  /** A spell lists itself. */
  spells: { key: string; name: string }[];
}

/** The fields of this world's spells, if the entry is one of this world's. */
export function layoutFor(entry: LibraryEntry): SpellLayout | undefined {
  const integration = currentIntegration();
  if (!integration || !isUsable(integration, entry)) return undefined;
  if (layouts?.of !== integration.adapter.spellLayout)
    layouts = { of: integration.adapter.spellLayout, layout: integration.adapter.spellLayout() };
  return layouts.layout;
}

/** A list asks for every entry. */
let layouts: { of: unknown; layout: SpellLayout } | undefined;

export function isUsable({ ruleset }: Integration, entry: LibraryEntry): boolean {
  return entry.system === game.system.id && entry.ruleset === ruleset;
}

/** The library's spells that work in this world. */
export function ownSpells(integration: Integration): (Held & { entry: LibraryEntry })[] {
  return allHeld().flatMap((held) => {
    const entry = readEntry(held.content);
    return entry?.kind === "spell" && isUsable(integration, entry) ? { ...held, entry } : [];
  });
}

export function summary(entry: LibraryEntry): Summary {
  const { kind, system, item, facts, spells = {} } = entry;
  const held = Object.entries(spells);
  const spell = kind === "script" ? held[0]?.[1] : entry;
  const { level, form, rarity, kind: variety } = spell?.facts ?? {};
  const school =
    spell &&
    kind !== "book" &&
    layoutFor(entry)
      ?.fields.find(({ name }) => name === "school")
      ?.show(spell.item);
  return {
    name: item.name,
    img: safeImage(item.img),
    kind,
    system,
    ...(typeof level === "number" && { level }),
    ...(typeof form === "string" && { form }),
    ...(typeof rarity === "number" && { rarity }),
    ...(school && { school }),
    ...(kind === "spell" && typeof variety === "string" && { variety }),
    ...(typeof facts.language === "string" && facts.language !== "" && { language: facts.language }),
    spells:
      kind === "spell"
        ? [{ key: String(facts.key), name: item.name }]
        : held.map(([key, spell]) => ({ key, name: spell.item.name })),
  };
}

/** An entry whose facts agree with its items again, after those were edited. Another system's are left alone. */
export function withFreshFacts(integration: Integration | undefined, entry: LibraryEntry): LibraryEntry {
  if (!integration || entry.system !== game.system.id) return entry;
  const fresh = <T extends Pick<LibraryEntry, "item" | "facts">>(part: T): T => ({
    ...part,
    facts: { ...part.facts, ...integration.libraryMapping.spellFacts(part.item as unknown as Item) },
  });
  if (entry.kind === "spell") return fresh(entry);
  return {
    ...entry,
    spells: Object.fromEntries(Object.entries(entry.spells ?? {}).map(([key, spell]) => [key, fresh(spell)])),
  };
}

/** Unchecked HTML, from wherever game systems usually keep it. */
function description({ system }: Data): string {
  const texts = DESCRIPTIONS.map((path) => isObject(system) && foundry.utils.getProperty(system, path));
  return String(texts.find((text) => typeof text === "string" && text) ?? "");
}

/** The stat blocks of an entry's own item, and then of the spells in it. Only a spell of this world's game has facts. */
export function blocksOf(entry: LibraryEntry): StatBlock[] {
  const layout = layoutFor(entry);
  const bare = (item: Data) => ({ name: String(item.name), facts: [], html: description(item) });
  const spell = (item: Data) => (layout && ifReadable(() => statBlock(layout, item))) || bare(item);
  return [
    (entry.kind === "spell" ? spell : bare)(entry.item),
    ...Object.values(entry.spells ?? {}).map(({ item }) => spell(item)),
  ];
}

export function previewHtml(entry: LibraryEntry): string {
  const sections = blocksOf(withLocalPictures(entry)).map(
    (block, at) => (at > 0 ? `<h4>${escaped(block.name)}</h4>` : "") + statBlockHtml(block),
  );
  return withPlainLinks(withEntryLinks(sections.join("")));
}

function partyOf({ adapter }: Integration): Actor[] {
  return game.actors.filter((actor) => actor.hasPlayerOwner && adapter.isCharacter(actor));
}

const isObserved = (actor: Actor) => actor.testUserPermission(game.user, "OBSERVER");

export function seesWholeParty(integration: Integration): boolean {
  return partyOf(integration).every(isObserved);
}

/** For each spell's key, the names of the players' characters who know it, and whom this user may look at. */
export function knownBy(integration: Integration | undefined): Map<string, string[]> {
  const known = new Map<string, string[]>();
  if (!integration) return known;
  const { adapter } = integration;
  for (const actor of partyOf(integration).filter(isObserved)) {
    const spells = actor.items.filter((item) => adapter.isSpell(item));
    for (const key of new Set(spells.flatMap((spell) => ifReadable(() => spellKey(adapter, spell)) ?? []))) {
      known.set(key, [...(known.get(key) ?? []), actor.name]);
    }
  }
  return known;
}
