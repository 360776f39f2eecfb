/** The work that each peer is given. Requests are encoded before the clock starts. */
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { percentile, timed } from "./statistics.ts";

export const PAGE = 500;
const ENTRY_BYTES = 2048;
const WRITES = 200;
const WORDS = "the a of light moth lantern whisper within feet caster until turns each glows and fades".split(
  " ",
);

export type Sample = ReturnType<typeof sample>;

export interface Peer {
  encode(samples: Sample[]): Buffer;
  push(body: Buffer): Promise<void>;
  encodeOne(sample: Sample): Buffer;
  write(body: Buffer): Promise<void>;
  /** The next page. */
  pull(): Promise<{ count: number; more: boolean }>;
  close(): Promise<void>;
}

export function randomId(): string {
  return randomBytes(8).toString("hex");
}

const prose = Array.from(randomBytes(50_000), (byte) => WORDS[byte % WORDS.length]).join(" ");

function spell(id: string, description: string) {
  const system = { level: 3, rarity: 2, school: "PY", range: { value: 30, unit: "feet" }, description };
  const item = {
    name: `Spell ${id}`,
    type: "Spell",
    img: "icons/svg/book.svg",
    system,
    effects: [],
    flags: {},
  };
  return {
    version: 1,
    kind: "spell",
    system: "sample",
    ruleset: "newera",
    item,
    facts: { key: id, level: 3 },
  };
}

const padding = ENTRY_BYTES - JSON.stringify(spell(randomId(), "")).length;

/** An entry of 2 KB with a random id, as real ids are hashes. */
export function sample() {
  const [id, start] = [randomId(), Math.floor(Math.random() * (prose.length - padding))];
  const content = spell(id, prose.slice(start, start + padding));
  return { id, document: { content, rivals: [], sources: [], ancestry: { count: 0, digests: [] } } };
}

/** The milliseconds that it takes to push this many entries, and then to pull them. */
export async function pushAndPull(peer: Peer, entries: number): Promise<{ push: number; pull: number }> {
  const bodies = Array.from({ length: entries / PAGE }, () =>
    peer.encode(Array.from({ length: PAGE }, sample)),
  );
  const push = await timed(async () => {
    for (const body of bodies) await peer.push(body);
  });
  let pulled = 0;
  const pull = await timed(async () => {
    for (let more = true; more; ) {
      const page = await peer.pull();
      pulled += page.count;
      more = page.more;
    }
  });
  assert.equal(pulled, entries);
  return { push, pull };
}

/** The median milliseconds of a request that writes one entry. */
export async function singleWrite(peer: Peer): Promise<number> {
  const times: number[] = [];
  for (const body of Array.from({ length: WRITES }, () => peer.encodeOne(sample()))) {
    times.push(await timed(() => peer.write(body)));
  }
  return percentile(times, 50);
}
