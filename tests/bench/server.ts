/** The sync server's figures. Each run starts a new server on an empty SQLite database. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { CouchDb, Scriptorium } from "./peers.ts";
import { type Figures, medians, percentile } from "./statistics.ts";
import { type Peer, pushAndPull, sample, singleWrite } from "./workload.ts";

const ENTRIES = 10_000;
const WORLDS = 1000;

async function using<P extends Peer, Result>(opening: Promise<P>, work: (peer: P) => Promise<Result>) {
  const peer = await opening;
  return work(peer).finally(() => peer.close());
}

function residentMib({ server }: Scriptorium): number {
  return Number(execFileSync("ps", ["-o", "rss=", "-p", `${server.pid}`], { encoding: "utf8" })) / 1024;
}

async function speeds(peer: Peer) {
  return { ...(await pushAndPull(peer, ENTRIES)), write: await singleWrite(peer) };
}

/** From the start of one write until 99 in 100 of the waiting pulls have it. */
async function fanOut(ours: Scriptorium): Promise<number> {
  const arrivals = Array.from({ length: WORLDS }, async () => {
    assert.equal((await ours.pull(25)).count, 1);
    return performance.now();
  });
  // Nothing tells when a pull has begun to wait. One that has not can only worsen the figure.
  await setTimeout(1500);
  const body = ours.encodeOne(sample());
  const start = performance.now();
  await ours.write(body);
  return percentile(await Promise.all(arrivals), 99) - start;
}

async function beside(program: string, couchUrl?: string): Promise<Figures> {
  const ours = await using(Scriptorium.open(program), speeds);
  const couch = couchUrl ? await using(CouchDb.open(couchUrl), speeds) : undefined;
  const figures: Figures = {};
  for (const work of ["push", "pull", "write"] as const) {
    figures[`${work}_ms`] = ours[work];
    if (!couch) continue;
    figures[`${work}_couchdb_ms`] = couch[work];
    figures[`${work}_vs_couchdb`] = couch[work] / ours[work];
  }
  return figures;
}

function waiting(program: string): Promise<Figures> {
  return using(Scriptorium.open(program), async (peer) => ({
    idle_rss_mib: residentMib(peer),
    fanout_p99_ms: await fanOut(peer),
  }));
}

async function growing(program: string): Promise<Figures> {
  const small = await using(Scriptorium.open(program), (peer) => pushAndPull(peer, ENTRIES));
  return using(Scriptorium.open(program), async (peer) => {
    const { push, pull } = await pushAndPull(peer, 10 * ENTRIES);
    return { loaded_rss_mib: residentMib(peer), growth_10x: (push + pull) / 10 / (small.push + small.pull) };
  });
}

export async function measureServer(program: string, couchUrl?: string): Promise<Figures> {
  const figures: Figures = {};
  for (const [name, measure] of Object.entries({
    speed: beside,
    "waiting worlds": waiting,
    growth: growing,
  })) {
    console.log(`Measuring the server: ${name}`);
    Object.assign(figures, await medians(() => measure(program, couchUrl)));
  }
  return figures;
}
