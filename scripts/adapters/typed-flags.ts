/**
 * The flags for what a sheet has no place for. Unlike our others they are objects, so that the writes of one
 * action, or of two users, merge.
 */

import { type Data, MODULE } from "../base/module";
import { refusal } from "../base/refused";
import { core } from "../core";
import { worldItems } from "../foundry/documents";
import { type Flagged, flagPath, rawFlag } from "../foundry/flags";

const VERSION = 1;

export function mergingFlag(name: string) {
  const path = (key: string) => flagPath(`${name}.${key}`);
  return {
    name,
    path,
    /** Refuses damaged or newer data. The values are for the caller to check. */
    read(document: Flagged): Data {
      const stored = rawFlag(document, name) as Data | undefined;
      if (stored === undefined) return {};
      const { version } = stored;
      if (version === VERSION) return stored;
      throw typeof version === "number" && version > VERSION
        ? refusal("newer-data", { version, supported: VERSION })
        : refusal("damaged-data", { detail: flagPath(name) });
    },
    update: (key: string, value: unknown): Data => ({ [path("version")]: VERSION, [path(key)]: value }),
  };
}

/** On a character or a spell: the facts that have no path, by name. */
export const typed = mergingFlag("typed");

/** A spell's typed facts. Until it has a level of its own, it has the facts of a namesake that does. */
export function typedForSpell(spell: Item): Data {
  const own = typed.read(spell);
  if (own.spellLevel != null) return own;
  const hasLevel = (item: Item) =>
    item.type === spell.type && (rawFlag(item, typed.name) as Data | undefined)?.spellLevel != null;
  const namesake = worldItems().find((item) => hasLevel(item) && core.sameName(item.name, spell.name));
  const given = Object.entries(own).filter(([, value]) => value !== null);
  return namesake ? { ...typed.read(namesake), ...Object.fromEntries(given) } : own;
}

/** Of our flags on an item, those that are the item's own data and go wherever it goes. */
export function typedOnly(ours: unknown): Data {
  const facts = (ours as Data | null | undefined)?.[typed.name];
  return facts ? { [MODULE]: { [typed.name]: facts } } : {};
}
