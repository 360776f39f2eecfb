/**
 * The claims on an actor, which put everything that is written to it in one order.
 *
 * Foundry has no compare-and-swap, but it applies updates one after another, and an object keeps its keys in the order
 * in which they came. So each writer adds a key that bears the next number, and the first key with that number wins.
 */

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import type { Data } from "../../base/module";
import { ifReadable } from "../../base/refused";
import { writeSchema } from "../../contracts/writes";
import { update, written } from "../../foundry/documents";
import { flagPath, rawFlag, versionedText } from "../../foundry/flags";
import { listen } from "../../foundry/hooks";
import { deletion } from "../../foundry/versions";

const FLAG = flagPath("claims");
const VERSION = 2;

const looseEndsSchema = v.object({
  /** The number of the last claim that looks out for them. */
  until: v.number(),
  writes: v.array(writeSchema),
  /** By UUID and path, what those writes would replace. Null for a document that ought not to exist. */
  right: v.record(v.string(), v.nullable(v.record(v.string(), v.unknown()))),
});

/** The writes reach every client twice, in the claim and then as themselves. Deflated, the first copy is a third the size. */
const pack = (value: object) => btoa(strFromU8(deflateSync(strToU8(JSON.stringify(value))), true));

const unpacked = v.pipe(
  v.string(),
  v.transform((text) => ifReadable(() => JSON.parse(strFromU8(inflateSync(strToU8(atob(text), true)))))),
);

const packedWrites = v.pipe(unpacked, v.array(writeSchema));

const format = versionedText(FLAG, VERSION, {
  /** The id of the action. A claim that takes another over has the same. */
  action: v.string(),
  /** The UUID of the actor, which a copy of it does not share. */
  actor: v.string(),
  user: v.string(),
  /** What is to be written. A claim is closed by taking this away. */
  writes: v.optional(packedWrites),
  /** Why the writes were refused, if they were. */
  stuck: v.optional(v.string()),
  /** If the action can be undone, the ids of the items that it makes. */
  creates: v.optional(v.array(v.string())),
  /** By id, the fingerprint of each item made by the last action that can be undone. */
  fingerprints: v.optional(v.record(v.string(), v.string())),
  /** See ./loose-ends.ts. */
  looseEnds: v.optional(v.pipe(unpacked, looseEndsSchema)),
  /** How often the action has been taken from one tab by another. */
  takeovers: v.optional(v.number()),
  /** The ids of the items that it has lately handed on, which shows that they had arrived. */
  handedOn: v.optional(v.array(v.string())),
  /** The UUIDs of the items on offer that it is about to take or change. Other actors' claims give way to it. */
  wants: v.optional(v.array(v.string())),
  /** Private cards that whoever finished their actions could not post. They wait for someone who can. */
  undelivered: v.optional(packedWrites),
});

export type Terms = ReturnType<typeof format.parse>;
export type LooseEnds = v.InferOutput<typeof looseEndsSchema>;

export interface Claim extends Terms {
  key: string;
  number: number;
}

/** An unlinked token's flags lie over its base actor's, so its keys are told from those by its id. */
const scopeOf = (actor: Actor) => (actor.isToken ? (actor.token?.id ?? "") : "actor");

function stored(actor: Actor): Data {
  const claims = rawFlag(actor, "claims");
  return typeof claims === "object" ? (claims as Data) : {};
}

/** It is 0 for a key that is not this actor's, or that version 1 left behind. */
function numberOf(actor: Actor, key: string): number {
  const [scope, number] = key.split("-");
  return (scope === scopeOf(actor) && Number(number)) || 0;
}

const parsed = new WeakMap<Actor, { text: unknown; claim: Claim }>();

/** The winner of the highest number. Refuses one that is damaged, or from a newer release. */
export function latestClaim(actor: Actor): Claim | undefined {
  const claims = stored(actor);
  const number = Math.max(0, ...Object.keys(claims).map((key) => numberOf(actor, key)));
  const key = number > 0 && Object.keys(claims).find((key) => numberOf(actor, key) === number);
  if (!key) return undefined;
  const [text, last] = [claims[key], parsed.get(actor)];
  if (last?.claim.key === key && last.text === text) return last.claim;
  const claim: Claim = { ...format.parse(String(text)), key, number };
  // They concern the actor of which this one is a copy.
  if (claim.actor !== actor.uuid) claim.looseEnds = undefined;
  parsed.set(actor, { text, claim });
  return claim;
}

function store(actor: Actor, key: string, terms: Terms, more: Data[] = []): Promise<unknown> {
  const [writes, undelivered, looseEnds] = [terms.writes, terms.undelivered, terms.looseEnds].map(
    (value) => value && pack(value),
  );
  const text = JSON.stringify({ version: VERSION, ...terms, writes, undelivered, looseEnds });
  const changes = Object.assign({ [`${FLAG}.${key}`]: text }, ...more);
  return update(actor, changes, { render: false, diff: false });
}

const staked = new Set<string>();

export function isFromThisTab({ key }: Claim): boolean {
  return staked.has(key);
}

/** Asks for the number after `previous`, and gives the claim if it has won. */
export async function stake(
  actor: Actor,
  previous: Claim | undefined,
  plan: Omit<Terms, "actor" | "user">,
): Promise<Claim | undefined> {
  const number = (previous?.number ?? 0) + 1;
  const key = `${scopeOf(actor)}-${number}-${foundry.utils.randomID(8)}`;
  const { fingerprints, looseEnds, handedOn, undelivered } = previous ?? {};
  const terms = {
    fingerprints,
    looseEnds,
    handedOn,
    undelivered,
    ...plan,
    actor: actor.uuid,
    user: game.user.id,
  };
  staked.add(key);
  // By the time that a tab which was asleep reads its answer, others may have finished the claim and swept it away.
  let won = false;
  const look = () => {
    won ||= ifReadable(() => latestClaim(actor))?.key === key;
  };
  const stop = listen("updateActor", look);
  written(await store(actor, key, terms).finally(stop), actor.name);
  look();
  if (won) return { ...terms, key, number };
  await update(actor, deletion(FLAG, key), { render: false }).catch(console.warn);
  return undefined;
}

/** Changes the terms of a claim that has won, and sweeps away those before it. */
export async function restate(actor: Actor, { key, number, ...terms }: Claim): Promise<void> {
  const isOver = (other: string) => {
    const theirs = numberOf(actor, other);
    return other !== key && theirs <= number && (theirs > 0 || !actor.isToken);
  };
  const sweepings = Object.keys(stored(actor)).filter(isOver);
  const removals = sweepings.map((other) => deletion(FLAG, other));
  written(await store(actor, key, terms, removals), actor.name);
}
