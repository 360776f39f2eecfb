/** Flags that hold spells' keys. Each key is read as it is now, whatever it was when it was stored. */

import type * as v from "valibot";
import { ifReadable } from "../../base/refused";
import { COPIES_FLAG } from "../../contracts/adapter";
import type { Ruleset, Rulesets } from "../../core";
import { core } from "../../core";
import { type Flag, type Flagged, flagPath, rawFlag, textFlag, versionedText } from "../../foundry/flags";
import { aliasRevision, learnName, learnNamesIn, rekeyed } from "./aliases";

/** Only a holder's full copies of its spells say what their names were translated from. */
function learnTranslations(holder: Flagged): void {
  const copies = rawFlag(holder, COPIES_FLAG);
  if (typeof copies !== "string" || !copies.includes('"originalName"')) return;
  ifReadable(() => Object.values<{ name: string }>(JSON.parse(copies).spells).forEach(learnName));
}

/** A flag whose format belongs to the rules, which `read` it. It has each spell's name beside its key. */
export function coreFlag<T>(name: string, read: (text: string) => T): Flag<T> {
  const parse = (text: string, document: Flagged) => {
    ifReadable(() => learnNamesIn(text));
    learnTranslations(document);
    return read(rekeyed(text));
  };
  return textFlag(name, parse, JSON.stringify, aliasRevision);
}

/** The flag in which a ruleset keeps a character's state. */
export function stateFlag<R extends Ruleset>(ruleset: R): Flag<Rulesets[R]["state"]> {
  return coreFlag(ruleset, (text) => core.readState(ruleset, text));
}

/** A flag whose format belongs to Foundry's side. */
export function keyedFlag<const Entries extends v.ObjectEntries>(
  name: string,
  version: number,
  entries: Entries,
) {
  const { parse, print } = versionedText(flagPath(name), version, entries);
  return textFlag(name, (text) => parse(rekeyed(text)), print, aliasRevision);
}
