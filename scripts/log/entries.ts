/** A character's study log: the gist of their latest actions, worded as their cards were. */

import * as v from "valibot";
import type { Reversals } from "../actions/reversals";
import type { Audience, RecordOf, Summary } from "../core";
import { ownFlag } from "../flags";

import type { Data } from "../module";
import { ifReadable } from "../refused";
import { say } from "../words";

const MOST_ENTRIES = 50;
/** Of older entries, those with no roll go first, so that a few fights do not push out a season's study. */
const ALWAYS_KEPT = 25;
/** The whole log travels with every action, so its size is bounded as well as its length. */
const MOST_CHARACTERS = 24_000;
const MOST_LINES = 12;
const LONGEST_LINE = 300;

const rollSchema = v.object({
  caption: v.string(),
  difficulty: v.string(),
  faces: v.array(v.number()),
  total: v.number(),
  degree: v.string(),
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

/** The newest comes first. */
export const log = ownFlag("log", 1, { entries: v.array(entrySchema) });

export function audienceOf({ secret, readers = [] }: LogEntry): Audience {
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
    title: clipped(summary?.title ?? say(`Log.Untold.${command.type}`)),
    rolls: summary?.rolls ?? [],
    lines: summary?.lines.slice(0, MOST_LINES).map(clipped) ?? [],
    secret: audience.type === "whisper",
    ...(audience.type === "whisper" && { readers: audience.users }),
    undone: false,
  };
}

/** The actor update that logs an action. A log that cannot be read is left as it is, and holds up no play. */
export function logged(actor: Actor, entry: LogEntry, reversed: Reversals): Data {
  const earlier = ifReadable(() => log.read(actor)?.entries ?? []);
  if (!earlier) return {};
  const entries = [entry, ...earlier].map((one) => ({ ...one, undone: reversed.get(one.id) ?? one.undone }));
  while (entries.length > MOST_ENTRIES || JSON.stringify(entries).length > MOST_CHARACTERS) {
    const routine = entries.findLastIndex(({ rolls }, at) => at >= ALWAYS_KEPT && rolls.length === 0);
    entries.splice(routine < 0 ? entries.length - 1 : routine, 1);
  }
  return log.update({ entries });
}
