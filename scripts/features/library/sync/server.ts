/** The server's HTTP API, version 1. Every failure is a refusal that names its cause. */

import * as v from "valibot";
import type { Refused } from "../../../base/refused";
import type { Revision } from "../../../core";
import { syncRefusal } from "../store/refusals";
import { isMixedContent } from "./address";

export interface Access {
  url: string;
  token: string;
}

/** `at` is in milliseconds since 1970. */
export type DatedRevision = Revision & { at: number };

const WAIT_SECONDS = 20;
/** How long a server may take to begin its answer, beyond any wait that was asked for and the time to upload. */
const PATIENCE_MS = 8_000;
const SLOWEST_BYTES_PER_MS = 20;
/** Room for a full page on a slow line, or for an answer to the browser's question about the local network. */
const TIMEOUT_MS = 90_000;
/** How often one call is tried again when the server says that it is busy, and the longest wait that it can ask for. */
const [RETRIES, LONGEST_RETRY_MS] = [3, 120_000];
const PROBE_TIMEOUT_MS = 3_000;
/** The server's codes for which we have a sentence of our own. */
const EXPLAINED = [
  "wrong-code",
  "unauthorised",
  "log-replaced",
  "not-owner",
  "last-owner",
  "read-only",
] as const;

const named = v.object({ id: v.string(), name: v.string() });
export const ROLES = ["owner", "editor", "reader"] as const;
export type Role = (typeof ROLES)[number];
const role = v.picklist(ROLES);
export const membership = v.object({ library: named, member: named, role });
const worlds = v.object({
  worlds: v.array(v.object({ ...named.entries, role, revoked: v.boolean(), joinedAt: v.number() })),
  backsUp: v.boolean(),
  lastBackup: v.nullable(v.number()),
});
export type Worlds = v.InferOutput<typeof worlds>;

/** The core reads the rest of each revision, so that a bad one is refused alone. */
const revisions = v.array(
  v.pipe(
    v.looseObject({ entry: v.string(), position: v.number(), mark: v.string() }),
    v.transform((revision) => revision as unknown as DatedRevision),
  ),
);
const page = v.object({ revisions, more: v.boolean() });
const results = v.object({
  results: v.array(
    v.object({
      refusal: v.optional(v.looseObject({ code: v.string() })),
      message: v.optional(v.string(), ""),
    }),
  ),
});
const problem = v.object({ code: v.string(), message: v.string() });

interface Call {
  method?: "POST" | "PUT" | "DELETE";
  query?: Record<string, string | number | undefined>;
  /** JSON, or a picture. */
  body?: string | Uint8Array<ArrayBuffer>;
  interrupt?: AbortSignal;
  /** The milliseconds within which the answer must begin. */
  patience?: number;
}

function failure(url: string, status: number, reply: unknown): Refused {
  if (status === 413) return syncRefusal("request-too-large");
  if (v.is(problem, reply)) {
    return syncRefusal(EXPLAINED.find((code) => code === reply.code) ?? "server-refused", {
      detail: reply.message,
    });
  }
  // A proxy answers so for a server that is down.
  return syncRefusal(status >= 500 ? "unreachable" : "not-our-server", { url });
}

async function request({ url, token }: Access, path: string, options: Call) {
  const { method, query = {}, body, interrupt } = options;
  const { patience = PATIENCE_MS + (body?.length ?? 0) / SLOWEST_BYTES_PER_MS } = options;
  const address = new URL(`${url}/v1/${path}`);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) address.searchParams.set(name, String(value));
  }
  const type = typeof body === "string" ? "application/json" : "application/octet-stream";
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), patience);
  try {
    const response = await fetch(address, {
      method,
      body,
      headers: { authorization: `Bearer ${token}`, ...(body && { "content-type": type }) },
      cache: "no-store",
      credentials: "omit",
      // Chrome lets an https page call a plain http name only if it is told that the name is on the local network.
      ...(isMixedContent(url) && { targetAddressSpace: "local" }),
      signal: AbortSignal.any([
        silence.signal,
        AbortSignal.timeout(TIMEOUT_MS),
        ...(interrupt ? [interrupt] : []),
      ]),
    }).finally(() => clearTimeout(timer));
    return { response, bytes: await response.arrayBuffer() };
  } catch {
    const cause = isMixedContent(url) ? "mixed-content" : "unreachable";
    throw syncRefusal(silence.signal.aborted ? "silent" : cause, { url });
  }
}

/** By a server's address, the moment before which it has asked not to be called. */
const notBefore = new Map<string, number>();

/** `schema` is of the reply's JSON. With none, the reply's bytes are given. */
async function call<T = ArrayBuffer>(
  access: Access,
  path: string,
  schema: v.GenericSchema<unknown, T> | undefined,
  options: Call = {},
): Promise<T> {
  for (let tries = 0; ; tries++) {
    const wait = (notBefore.get(access.url) ?? 0) - performance.now();
    if (wait > 0) await new Promise((resume) => setTimeout(resume, wait));
    const { response, bytes } = await request(access, path, options);
    if (response.ok && !schema) return bytes as T;
    const pause = response.status === 503 ? Number(response.headers.get("retry-after")) * 1000 : 0;
    if (pause > 0) notBefore.set(access.url, performance.now() + Math.min(pause, LONGEST_RETRY_MS));
    const json = v.safeParse(v.pipe(v.string(), v.parseJson()), new TextDecoder().decode(bytes)).output;
    const reply = v.safeParse(schema ?? v.never(), json);
    if (response.ok && reply.success) return reply.output;
    // After a long wait the GM is told why, and the next round tries again.
    if (!(pause > 0 && pause < PATIENCE_MS && tries < RETRIES))
      throw failure(access.url, response.status, json);
  }
}

/** A browser reports a site that does not allow our calls just as it reports no site at all. This finds the first. */
export async function isClosedToUs(url: string): Promise<boolean> {
  const answers = (mode: RequestMode) =>
    fetch(`${url}/healthz`, {
      mode,
      cache: "no-store",
      credentials: "omit",
      signal: AbortSignal.timeout(PROBE_TIMEOUT_MS),
    }).then(
      () => true,
      () => false,
    );
  return (await answers("no-cors")) && !(await answers("cors"));
}

/** As the first call to a server, it is held while the browser asks whether this page may use the local network. */
export function redeemCode(access: Access, code: string, world: string) {
  const body = JSON.stringify({ code, token: access.token, world });
  return call(access, "pair", membership, { method: "POST", body, patience: TIMEOUT_MS });
}

export function fetchMembership(access: Access) {
  return call(access, "membership", membership);
}

/** It works for the last owner too, so ask first. */
export function revokeToken(access: Access): Promise<unknown> {
  return call(access, "membership", v.unknown(), { method: "DELETE", query: { force: "true" } });
}

export function makeInvitation(access: Access, role: Role) {
  const invitation = v.object({ code: v.string(), minutes: v.number() });
  return call(access, "invitations", invitation, { method: "POST", body: JSON.stringify({ role }) });
}

export function fetchWorlds(access: Access): Promise<Worlds> {
  return call(access, "worlds", worlds);
}

export function changeWorld(access: Access, id: string, role: Role): Promise<unknown> {
  return call(access, `worlds/${id}`, v.unknown(), { method: "PUT", body: JSON.stringify({ role }) });
}

export function revokeWorld(access: Access, id: string): Promise<unknown> {
  return call(access, `worlds/${id}`, v.unknown(), { method: "DELETE" });
}

/** Given `interrupt`, the server holds the request until it has something. */
export function fetchChanges(
  access: Access,
  marks: { after?: string; witness?: string },
  interrupt?: AbortSignal,
) {
  const wait = interrupt && WAIT_SECONDS;
  const patience = PATIENCE_MS + (wait ?? 0) * 1000;
  return call(access, "changes", page, { query: { ...marks, wait }, interrupt, patience });
}

/** Each change is already JSON. */
export async function sendChanges(access: Access, changes: string[]) {
  const body = `{"changes":[${changes.join(",")}]}`;
  return (await call(access, "changes", results, { method: "POST", body })).results;
}

export function fetchHistory(access: Access, id: string, before?: number) {
  return call(access, `entries/${encodeURIComponent(id)}/history`, page, { query: { before } });
}

export async function missingPictures(access: Access, names: string[]): Promise<string[]> {
  const list = v.object({ names: v.array(v.string()) });
  return (await call(access, "missing-pictures", list, { method: "POST", body: JSON.stringify({ names }) }))
    .names;
}

export async function fetchPicture(access: Access, name: string): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await call(access, `pictures/${name}`, undefined));
}

export function sendPicture(access: Access, name: string, body: Uint8Array<ArrayBuffer>): Promise<unknown> {
  return call(access, `pictures/${name}`, v.unknown(), { method: "PUT", body });
}

/** By each page's id, when it was last written. */
export async function fetchRoom(access: Access, room: string): Promise<Map<string, number>> {
  const list = v.object({ pages: v.array(v.object({ page: v.string(), updatedAt: v.number() })) });
  return new Map(
    (await call(access, `rooms/${room}`, list)).pages.map(({ page, updatedAt }) => [page, updatedAt]),
  );
}

export function sendPage(access: Access, room: string, page: string, body: string) {
  const published = v.object({ link: v.string(), updatedAt: v.number() });
  return call(access, `rooms/${room}/${page}`, published, { method: "PUT", body });
}

export function deletePage(access: Access, room: string, page: string): Promise<unknown> {
  return call(access, `rooms/${room}/${page}`, v.unknown(), { method: "DELETE" });
}
