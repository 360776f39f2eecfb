/**
 * Our flags. Each holds versioned JSON as one string, which Foundry neither merges nor expands.
 * docs/architecture.md lists them.
 */

import * as v from "valibot";
import { type Data, MODULE } from "../base/module";
import { refusal } from "../base/refused";

/** A document, or its data. */
export interface Flagged {
  flags?: object;
}

/** A flag's stored value. Null and absent are alike. */
export function rawFlag(document: Flagged, name: string): unknown {
  return (document.flags as Record<string, Data | undefined> | undefined)?.[MODULE]?.[name] ?? undefined;
}

export function hasFlag(document: Flagged, name: string): boolean {
  return rawFlag(document, name) !== undefined;
}

export function flagPath(name: string): string {
  return `flags.${MODULE}.${name}`;
}

export interface Flag<T> {
  readonly name: string;
  /** Refuses damaged or newer data. */
  read(document: Flagged): T | undefined;
  /** The update that stores a value. */
  update(value: T): Data;
}

/** `stamp` changes whenever the same text may have come to mean something else. */
export function textFlag<T>(
  name: string,
  parse: (text: string, document: Flagged) => T,
  print: (value: T) => string,
  stamp: () => unknown = () => undefined,
): Flag<T> {
  // Panels read every flag at every render, and nearly all are unchanged.
  const parsed = new WeakMap<Flagged, { text: string; stamp: unknown; value: T }>();
  return {
    name,
    read(document) {
      const text = rawFlag(document, name);
      if (text === undefined) return undefined;
      if (typeof text !== "string") throw refusal("damaged-data", { detail: flagPath(name) });
      const last = parsed.get(document);
      if (last?.text === text && last.stamp === stamp()) return last.value;
      const value = parse(text, document);
      parsed.set(document, { text, stamp: stamp(), value });
      return value;
    },
    update: (value) => ({ [flagPath(name)]: print(value) }),
  };
}

const versioned = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }));

/** A versioned format that belongs to Foundry's side. `where` names its place in a refusal. */
export function versionedText<const Entries extends v.ObjectEntries>(
  where: string,
  supported: number,
  entries: Entries,
) {
  const schema = v.object(entries);
  type Value = v.InferOutput<typeof schema>;
  return {
    parse(text: string): Value {
      const data = v.safeParse(versioned, text);
      const version = data.success ? data.output.version : 0;
      if (version > supported) throw refusal("newer-data", { version, supported });
      const value = v.safeParse(schema, data.output);
      if (version !== supported || !value.success) throw refusal("damaged-data", { detail: where });
      return value.output;
    },
    print: (value: Value) => JSON.stringify({ version: supported, ...value }),
  };
}

/** A flag in such a format. */
export function ownFlag<const Entries extends v.ObjectEntries>(
  name: string,
  supported: number,
  entries: Entries,
) {
  const { parse, print } = versionedText(flagPath(name), supported, entries);
  return textFlag(name, parse, print);
}

/** A copy of document data with updates, such as our flags, applied. */
export function withUpdates(data: Data, ...updates: Data[]): Data {
  const copy = structuredClone(data);
  for (const [path, value] of updates.flatMap(Object.entries)) foundry.utils.setProperty(copy, path, value);
  return copy;
}
