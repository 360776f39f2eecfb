/** An empty library on our server or on CouchDB, behind one interface. */
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { type ScratchServer, startSyncServer } from "../../practice-table/server/sync.ts";
import { Client, json } from "./client.ts";
import { PAGE, type Peer, randomId, type Sample } from "./workload.ts";

interface Pulled {
  revisions: unknown[];
  cursor: string;
  more: boolean;
}

export class Scriptorium implements Peer {
  #cursor = "";

  private constructor(
    readonly server: ScratchServer,
    readonly client: Client,
  ) {}

  static async open(program: string): Promise<Scriptorium> {
    const server = await startSyncServer(program);
    const token = randomBytes(32).toString("hex");
    const client = new Client(server.url, { authorization: `Bearer ${token}` });
    await client.send("POST", "/v1/pair", json({ code: await server.invite(), token, world: "Benchmark" }));
    return new Scriptorium(server, client);
  }

  encode(samples: Sample[]): Buffer {
    return json({
      changes: samples.map(({ id, document }) => ({ entry: id, id: randomId(), base: null, document })),
    });
  }

  async push(body: Buffer): Promise<void> {
    const { results } = await this.client.send<{ results: { outcome: string }[] }>(
      "POST",
      "/v1/changes",
      body,
    );
    assert(results.every(({ outcome }) => outcome === "accepted"));
  }

  encodeOne = (sample: Sample) => this.encode([sample]);
  write = this.push;

  async pull(wait = 0): Promise<{ count: number; more: boolean }> {
    const path = `/v1/changes?after=${encodeURIComponent(this.#cursor)}&wait=${wait}`;
    const { revisions, cursor, more } = await this.client.send<Pulled>("GET", path);
    this.#cursor = cursor;
    return { count: revisions.length, more };
  }

  async close(): Promise<void> {
    this.client.close();
    await this.server.stop();
  }
}

export class CouchDb implements Peer {
  #cursor = "0";

  private constructor(readonly client: Client) {}

  /** `url` includes an administrator's name and password. */
  static async open(url: string): Promise<CouchDb> {
    const client = new Client(`${url.replace(/\/$/, "")}/scriptorium-bench-${randomId()}`);
    await client.send("PUT", "?n=1");
    return new CouchDb(client);
  }

  encode(samples: Sample[]): Buffer {
    return json({ docs: samples.map(({ id, document }) => ({ _id: id, ...document })) });
  }

  async push(body: Buffer): Promise<void> {
    const results = await this.client.send<{ ok?: true }[]>("POST", "/_bulk_docs", body);
    assert(results.every(({ ok }) => ok));
  }

  encodeOne({ id, document }: Sample): Buffer {
    return json({ _id: id, ...document });
  }

  async write(body: Buffer): Promise<void> {
    assert((await this.client.send<{ ok?: true }>("POST", "", body)).ok);
  }

  async pull(): Promise<{ count: number; more: boolean }> {
    const path = `/_changes?include_docs=true&limit=${PAGE}&since=${this.#cursor}`;
    const page = await this.client.send<{ results: unknown[]; last_seq: string; pending: number }>(
      "GET",
      path,
    );
    this.#cursor = page.last_seq;
    return { count: page.results.length, more: page.pending > 0 };
  }

  async close(): Promise<void> {
    await this.client.send("DELETE", "");
    this.client.close();
  }
}
