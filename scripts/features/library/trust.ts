/** Which worlds and files this world takes effects and other modules' flags from. */

import * as v from "valibot";
import { ifReadable, requireGM } from "../../base/refused";
import type { Member } from "../../core";
import { versionedText } from "../../foundry/flags";
import { trustSetting as stored, trustChanges } from "./settings";
import { changes, type Held } from "./store/holdings";

const format = versionedText("libraryTrust", 1, { trusted: v.array(v.string()), ours: v.array(v.string()) });

type Trust = ReturnType<typeof format.parse>;

const NOBODY: Trust = { trusted: [], ours: [] };
let known: Trust | undefined;

function read(): Trust {
  return stored.get() ? format.parse(stored.get()) : NOBODY;
}

/** A list asks about every entry, so this is kept. While the setting cannot be read, nobody is trusted. */
function trust(): Trust {
  known ??= ifReadable(read) ?? NOBODY;
  return known;
}

async function list(name: keyof Trust, { id }: Member, listed: boolean): Promise<void> {
  requireGM();
  const before = read();
  const others = before[name].filter((other) => other !== id);
  await stored.set(format.print({ ...before, [name]: listed ? [...others, id] : others }));
}

export function watchTrust(): void {
  trustChanges.add(() => {
    known = undefined;
    changes.tell();
  });
}

/** Whether this world has ever been that member of a library. */
export function isOurs(source: Member): boolean {
  return trust().ours.includes(source.id);
}

export function noteOurs(member: Member): Promise<void> {
  return list("ours", member, true);
}

export function untrusted(sources: Member[]): Member[] {
  return sources.filter((source) => !isOurs(source) && !trust().trusted.includes(source.id));
}

export function isTrusted(sources: Member[]): boolean {
  return untrusted(sources).length === 0;
}

export function setTrust(source: Member, trusted: boolean): Promise<void> {
  return list("trusted", source, trusted);
}

/** Where an entry first came from, or nothing for this world's own work. */
export function origin({ holding }: Held): Member | undefined {
  const [first] = holding.sources;
  return first && !isOurs(first) ? first : undefined;
}
