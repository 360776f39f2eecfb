/**
 * Noticing writes that land too late.
 *
 * Foundry applies whatever arrives, however long it was on its way. So while any write of a claim may still be on its
 * way, each of the actor's owners keeps what its documents ought to hold. A user's edit changes that, and so does a
 * write that finds what it expected. Any other write of ours does not, and what it has replaced is then put back.
 */

import type { Data } from "../../base/module";
import { ifReadable } from "../../base/refused";
import type { Write } from "../../contracts/writes";
import { hooks } from "../../foundry/hooks";
import { type Claim, latestClaim } from "./claims";
import { difference, isSame, type Values, valuesOf, type Written, writtenAt } from "./values";
import { isExpected, isInPlace, valuesSetBy } from "./writes";

/** The option that marks a write of ours. Options reach every client's hooks. */
export const SENT_FOR = "scriptoriumClaim";

export type Sender = Pick<Claim, "key" | "action" | "actor">;

/** Whether a hook's options say that the write comes from one of this actor's own actions. */
export function isOwnAction(options: object, actor: Actor | null): boolean {
  return actor !== null && ((options as Data)[SENT_FOR] as Sender | undefined)?.actor === actor.uuid;
}

/** What a document holds, and what it ought to. Null means that it does not exist. */
export interface Comparison {
  stored: Values | null;
  right: Values | null;
}

export function isAmiss({ stored, right }: Comparison): boolean {
  return stored && right ? Object.keys(difference(stored, right)).length > 0 : stored !== right;
}

/** What a document ought to hold, for a page that has not been watching it. See ./loose-ends.ts. */
function rightOnArrival(
  { looseEnds: loose, writes = [] }: Claim,
  uuid: string,
  stored: Values | null,
): Values | null {
  const saved = loose?.right[uuid] ?? null;
  const late = loose?.writes.filter((write) => write.uuid === uuid) ?? [];
  const due = writes.find((write) => write.uuid === uuid && isInPlace(write, stored));
  if (!stored || !saved)
    return !due && late.some((write) => write.type !== "edit" && isInPlace(write, stored)) ? saved : stored;

  const hasSet = (path: string, write?: Write) => {
    const values = valuesSetBy(write);
    return path in values && isSame(values[path], stored[path]);
  };
  const replaced = Object.entries(saved).filter(
    ([path]) => !hasSet(path, due) && late.some((write) => hasSet(path, write)),
  );
  return { ...stored, ...Object.fromEntries(replaced) };
}

const watches = new Map<string, Watch>();

export class Watch {
  readonly documents = new Map<string, Comparison>();
  /** The UUIDs of the latest claim's writes that have been seen in place, whatever has become of them since. */
  readonly landed = new Set<string>();
  /** When that claim last showed a sign of life, by this page's own clock. */
  heardAt = 0;
  /** How many of this tab's writes are unanswered. */
  sending = 0;
  #claim: Claim | undefined;

  constructor(public actor: Actor) {}

  /** Starts to follow a document, unless it is followed already. */
  comparison(uuid: string): Comparison {
    let known = this.documents.get(uuid);
    if (!known) {
      const stored = valuesOf(writtenAt(uuid));
      known = { stored, right: stored };
      this.documents.set(uuid, known);
    }
    return known;
  }

  /** Takes note of the latest claim, and of the documents that it or one before it may write. */
  follow(claim: Claim | undefined): void {
    if (claim?.key !== this.#claim?.key) {
      this.landed.clear();
      this.heardAt = performance.now();
    }
    this.#claim = claim;
    for (const { uuid } of claim?.looseEnds?.writes ?? []) {
      if (!claim || this.documents.has(uuid)) continue;
      const known = this.comparison(uuid);
      known.right = rightOnArrival(claim, uuid, known.stored);
    }
    for (const write of claim?.writes ?? [])
      if (isInPlace(write, this.comparison(write.uuid).right)) this.landed.add(write.uuid);
  }

  see(document: Written, now: Values | null, sender: Sender | undefined): void {
    const known = this.comparison(document.uuid);
    const { stored, right } = known;
    const isOurs = sender?.actor === this.actor.uuid;
    const write = this.#claim?.writes?.find(({ uuid }) => uuid === document.uuid);
    if (isOurs) {
      const isDue =
        write &&
        !this.landed.has(write.uuid) &&
        (isExpected(write, right) || isExpected(write, stored)) &&
        (sender.key === this.#claim?.key || (sender.action === this.#claim?.action && isInPlace(write, now)));
      if (!isDue) {
        known.stored = now;
        return;
      }
      this.landed.add(write.uuid);
      this.heardAt = performance.now();
    }
    // Only this page knows of the edit, and it may not stay. A takeover stores what it knows.
    if (!isOurs && write && this.#isCrossedBy(write, now)) this.heardAt = -Infinity;
    this.#adopt(known, now, isOurs && write?.type === "edit" ? Object.keys(write.changes) : []);
    if (isOurs && write?.type !== "edit") known.right = now;
  }

  /** Whether someone's edit has deleted a write's document, or changed a value that the write is yet to set. */
  #isCrossedBy(write: Write, now: Values | null): boolean {
    if (!now) return write.type !== "remove";
    return write.type === "edit" && !this.landed.has(write.uuid) && !isExpected(write, now);
  }

  /** Takes in changes that called no hook of their own, such as a base actor's to its token. Never call it in a hook. */
  reread(): this {
    for (const [uuid, known] of this.documents) this.#adopt(known, valuesOf(writtenAt(uuid)));
    return this;
  }

  /** What has changed in a document is right, and so are the paths that were `meant`. */
  #adopt(known: Comparison, now: Values | null, meant: string[] = []): void {
    const { stored, right } = known;
    known.stored = now;
    if (stored && now && right) {
      const paths = [...meant, ...Object.keys(difference(stored, now))];
      known.right = { ...right, ...Object.fromEntries(paths.map((path) => [path, now[path]])) };
    } else if (!stored !== !now) known.right = now;
  }

  get isAmiss(): boolean {
    return [...this.documents.values()].some(isAmiss);
  }

  get isNeeded(): boolean {
    return this.sending > 0 || Boolean(this.#claim?.writes ?? this.#claim?.looseEnds) || this.isAmiss;
  }
}

/** The watch over an actor, brought up to date with its claims. */
export function watchOver(actor: Actor): Watch {
  const watch = watches.get(actor.uuid) ?? new Watch(actor);
  // Foundry may build a token's actor anew.
  watch.actor = actor;
  watches.set(actor.uuid, watch);
  watch.follow(latestClaim(actor));
  return watch;
}

/** `changed` is told of each actor whose claims or watched documents have changed. */
export function installWatching(changed: (actor: Actor) => void): void {
  const onWrite = (document: Written, options: Data, deleted: boolean) => {
    // Import Data replaces the actor and its items whole, and says nothing of the items.
    if (document instanceof Actor && options.recursive === false) watches.delete(document.uuid);
    const concerned = new Set<Actor>();
    for (const watch of watches.values()) {
      if (!watch.documents.has(document.uuid)) continue;
      watch.see(document, deleted ? null : valuesOf(document), options[SENT_FOR] as Sender | undefined);
      concerned.add(watch.actor);
    }
    if (document instanceof Actor && deleted) return void watches.delete(document.uuid);
    if (document instanceof Actor && document.isOwner && ifReadable(() => latestClaim(document)))
      concerned.add(document);
    for (const actor of concerned) {
      if (!ifReadable(() => watchOver(actor))?.isNeeded) watches.delete(actor.uuid);
      changed(actor);
    }
  };
  for (const name of ["Actor", "Item", "ChatMessage", "Combatant"]) {
    hooks.on(`create${name}`, (document: Written, options: Data) => onWrite(document, options, false));
    hooks.on(`update${name}`, (document: Written, _: Data, options: Data) =>
      onWrite(document, options, false),
    );
    hooks.on(`delete${name}`, (document: Written, options: Data) => onWrite(document, options, true));
  }
}
