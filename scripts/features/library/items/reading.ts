/** What a list or a preview shows of an entry. */

import { DESCRIPTIONS } from "../../../adapters/descriptions";
import { isObject } from "../../../base/module";
import { ifReadable } from "../../../base/refused";
import type { Integration } from "../../../contracts/integration";
import type { EntryKind, LibraryEntry } from "../../../core";
import { spellKey } from "../../../engine/spells/keys";
import { cleanHtml } from "../../../ui/clean-html";
import { safeImage } from "./cleaning";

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
  language?: string;
  /** A spell lists itself. */
  spells: { key: string; name: string }[];
}

export function summary({ kind, system, item, facts, spells = {} }: LibraryEntry): Summary {
  const held = Object.entries(spells);
  const { level, form, rarity } = (kind === "script" ? held[0]?.[1].facts : facts) ?? {};
  return {
    name: item.name,
    img: safeImage(item.img),
    kind,
    system,
    ...(typeof level === "number" && { level }),
    ...(typeof form === "string" && { form }),
    ...(typeof rarity === "number" && { rarity }),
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

function description({ system }: LibraryEntry["item"]): string {
  const texts = DESCRIPTIONS.map((path) => isObject(system) && foundry.utils.getProperty(system, path));
  return cleanHtml(String(texts.find((text) => typeof text === "string" && text) ?? ""));
}

export function previewHtml({ item, spells = {} }: LibraryEntry): string {
  const sections = Object.values(spells).map(
    ({ item }) => `<h4>${Handlebars.escapeExpression(item.name)}</h4>${description(item)}`,
  );
  return description(item) + sections.join("");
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
