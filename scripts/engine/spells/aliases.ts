/**
 * One spell may be stored under several keys: one made from a typeset name, a translated name, another level or
 * other rules. Every stored key passes through here as it is read, so the rest of the module sees only one.
 *
 * What a key stands for cannot be read from the key. It is worked out from each spell's name as that comes by.
 */

import { core, type Naming, type Ruleset, type SpellKey } from "../../core";

const KEY = /"[a-z]+:[0-9a-f]{16}"/g;
/** The rules write a spell's key just before its name. */
const KEYED_NAME = /"key":"[^"]*","name":("(?:[^"\\]|\\.)*")/g;
const AS_TYPED = /^[ -_a-~]*$/;

/** Two names that are each other's translation would lead round for ever. */
const LONGEST_CHAIN = 4;

let world: { ruleset: Ruleset; ignoresLevel: boolean } | undefined;
const aliases = new Map<SpellKey, SpellKey>();
const learned = new Set<string>();
let revision = 0;

/** Says how this world tells spells apart. */
export function keySpellsBy(ruleset: Ruleset, ignoresLevel: boolean): void {
  world = { ruleset, ignoresLevel };
  aliases.clear();
  learned.clear();
  revision++;
}

/** It changes whenever a stored key may have come to mean something else. */
export function aliasRevision(): number {
  return revision;
}

export interface NamedSpell {
  name: string;
  flags?: object;
}

/** Babele keeps the name that it has translated. */
export function originalName({ name, flags }: NamedSpell): string {
  const original = (flags as { babele?: { originalName?: unknown } } | undefined)?.babele?.originalName;
  return typeof original === "string" && original.trim() ? original : name;
}

export function namingOf(spell: NamedSpell): Naming {
  const ignoresLevel = world?.ignoresLevel ?? false;
  return {
    name: spell.name.normalize("NFKC"),
    original: originalName(spell).normalize("NFKC"),
    ignoresLevel,
  };
}

/** Notes every key that a spell of this name may be stored under. */
export function learnName(spell: NamedSpell): void {
  const [name, original] = [spell.name, originalName(spell)];
  if (!world || (name === original && !world.ignoresLevel && AS_TYPED.test(name))) return;
  const both = `${name}\n${original}`;
  if (learned.has(both)) return;
  for (const [stored, present] of core.aliases(world.ruleset, namingOf(spell))) aliases.set(stored, present);
  learned.add(both);
  revision++;
}

/** The same for each spell in a flag of the rules. */
export function learnNamesIn(json: string): void {
  for (const [, name = '""'] of json.matchAll(KEYED_NAME)) learnName({ name: JSON.parse(name) });
}

export function presentKey(stored: SpellKey): SpellKey {
  let key = world ? stored.replace(/^[a-z]+(?=:[0-9a-f]{16}$)/, world.ruleset) : stored;
  for (let links = 0; links < LONGEST_CHAIN; links++) key = aliases.get(key) ?? key;
  return key;
}

/** A key, and then the others that are known to mean the same. */
export function spellingsOf(key: SpellKey): SpellKey[] {
  return [key, ...[...aliases.keys()].filter((stored) => presentKey(stored) === key)];
}

/** JSON with each key in it as it is now. */
export function rekeyed(json: string): string {
  return json.replace(KEY, (quoted) => `"${presentKey(quoted.slice(1, -1))}"`);
}

/** The same for a value, such as a command from an old card or a macro. */
export function withPresentKeys<T extends object>(value: T): T {
  return JSON.parse(rekeyed(JSON.stringify(value)));
}

/** Reads again if a name that came late has shown two keys that came early to be one. */
export function withAllAliases<T>(read: () => T): T {
  const before = revision;
  const value = read();
  return revision === before ? value : read();
}
