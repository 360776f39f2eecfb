/** A character's study log: the gist of their latest actions, worded as their cards were. */

import * as v from "valibot";
import type { Data } from "../../base/module";
import { ifReadable } from "../../base/refused";
import type { KeyPart } from "../../base/words";
import { say } from "../../base/words";
import type { Audience, RecordOf, Summary } from "../../core";
import { flagPath, hasFlag, ownFlag, rawFlag, versionedText } from "../../foundry/flags";
import type { Reversals } from "../actions/reversals";

const MOST_ENTRIES = 50;
/** Of older entries, those with no roll go first, so that a few fights do not push out a season's study. */
const ALWAYS_KEPT = 25;
/** Every client loads the whole log, so its size is bounded as well as its length. */
const MOST_CHARACTERS = 24_000;
const MOST_LINES = 12;
const LONGEST_LINE = 300;

const rollSchema = v.object({
  caption: v.string(),
  difficulty: v.string(),
  faces: v.array(v.number()),
  total: v.number(),
  degree: v.picklist(["critical-failure", "failure", "success", "critical-success"]),
});

const entrySchema = v.object({
  /** The record's. */
  id: v.string(),
  /** The character's time. */
  at: v.number(),
  /** The real time. */
  timestamp: v.number(),
  title: v.string(),
  rolls: v.array(rollSchema),
  lines: v.array(v.string()),
  /** Whether it is only for the GMs and its `readers`, who are users' ids. */
  secret: v.boolean(),
  readers: v.optional(v.array(v.string())),
  undone: v.boolean(),
});

export type LogEntry = v.InferOutput<typeof entrySchema>;

/** Each entry has a key of its own in this object, so that an action sends only its own. The oldest comes first. */
const FLAG = "logbook";

/** `token` is the id of the unlinked token whose entry it is. Its base actor's entries show through beside its own. */
const entryText = versionedText(flagPath(FLAG), 1, { ...entrySchema.entries, token: v.optional(v.string()) });

/** Release 0.1 kept the whole log in one text, newest first. It stays until all its entries have aged out. */
const wholeLog = ownFlag("log", 1, { entries: v.array(entrySchema) });

function texts(actor: Actor): [id: string, text: string][] {
  const all = Object.entries((rawFlag(actor, FLAG) ?? {}) as Data);
  return all.flatMap(([id, text]) => (text === null ? [] : [[id, String(text)] as [string, string]]));
}

/** What a damaged part gives is for `tolerating` to say. The newest comes first. */
function entriesOf(actor: Actor, tolerating: typeof ifReadable): LogEntry[] {
  const all = texts(actor).flatMap(([, text]) => tolerating(() => entryText.parse(text)) ?? []);
  const own = all.filter(({ token }) => token !== undefined && token === actor.token?.id);
  const earlier = tolerating(() => wholeLog.read(actor))?.entries.toReversed() ?? [];
  const byId = new Map([...earlier, ...(own.length > 0 ? own : all)].map((entry) => [entry.id, entry]));
  return [...byId.values()].reverse();
}

function trimmed(all: LogEntry[]): LogEntry[] {
  const entries = [...all];
  while (entries.length > MOST_ENTRIES || JSON.stringify(entries).length > MOST_CHARACTERS) {
    const routine = entries.findLastIndex(({ rolls }, at) => at >= ALWAYS_KEPT && rolls.length === 0);
    entries.splice(routine < 0 ? entries.length - 1 : routine, 1);
  }
  return entries;
}

export function hasLog(actor: Actor): boolean {
  return hasFlag(actor, FLAG) || hasFlag(actor, wholeLog.name);
}

/** The newest comes first. Refuses a log that is damaged. */
export function readLog(actor: Actor): LogEntry[] {
  return trimmed(entriesOf(actor, (read) => read()));
}

export function isLogged(actor: Actor, id: string): boolean {
  return texts(actor).some(([key]) => key === id);
}

export function readersOf({ secret, readers = [] }: LogEntry): Audience {
  return secret ? { type: "whisper", gms: true, users: readers, blind: false } : { type: "everyone" };
}

function clipped(text: string): string {
  const characters = [...text];
  return characters.length > LONGEST_LINE ? `${characters.slice(0, LONGEST_LINE).join("")}…` : text;
}

/** An action that posts no card has no `summary`. */
export function entryFor({ id, at, command, audience }: RecordOf, summary: Summary | null): LogEntry {
  return {
    id,
    at,
    timestamp: Date.now(),
    title: clipped(summary?.title ?? say(`Log.Untold.${command.type as KeyPart<"Log.Untold.">}`)),
    rolls: summary?.rolls ?? [],
    lines: summary?.lines.slice(0, MOST_LINES).map(clipped) ?? [],
    secret: audience.type === "whisper",
    ...(audience.type === "whisper" && { readers: audience.users }),
    undone: false,
  };
}

/** The actor update that logs an action. A part of the log that cannot be read is left as it is, and holds up no play. */
export function logged(actor: Actor, entry: LogEntry, reversed: Reversals): Data {
  const earlier = entriesOf(actor, ifReadable);
  const kept = new Set(trimmed([entry, ...earlier]).map(({ id }) => id));
  const marked = earlier.flatMap((one) => {
    const undone = reversed.get(one.id);
    return undone === undefined ? [] : { ...one, undone };
  });
  const token = actor.token?.id ?? undefined;
  const changes = [
    ...[...marked, entry].map((one) => [flagPath(`${FLAG}.${one.id}`), entryText.print({ ...one, token })]),
    ...earlier.filter(({ id }) => !kept.has(id)).map(({ id }) => [flagPath(`${FLAG}.${id}`), null]),
  ];
  const hasAgedOut = ifReadable(() => wholeLog.read(actor))?.entries.every(({ id }) => !kept.has(id));
  return { ...Object.fromEntries(changes), ...(hasAgedOut && { [flagPath(wholeLog.name)]: null }) };
}
