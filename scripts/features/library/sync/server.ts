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
const EXPLAINED = ["wrong-code", "unauthorised", "log-replaced"] as const;

const named = v.object({ id: v.string(), name: v.string() });
export const membership = v.object({ library: named, member: named, role: v.picklist(["editor", "reader"]) });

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
  method?: "POST" | "DELETE";
  query?: Record<string, string | number | undefined>;
  body?: string;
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
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), patience);
  try {
    const response = await fetch(address, {
      method,
      body,
      headers: { authorization: `Bearer ${token}`, ...(body && { "content-type": "application/json" }) },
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
    return { response, text: await response.text() };
  } catch {
    const cause = isMixedContent(url) ? "mixed-content" : "unreachable";
    throw syncRefusal(silence.signal.aborted ? "silent" : cause, { url });
  }
}

/** By a server's address, the moment before which it has asked not to be called. */
const notBefore = new Map<string, number>();

async function call<T>(
  access: Access,
  path: string,
  schema: v.GenericSchema<unknown, T>,
  options: Call,
): Promise<T> {
  for (let tries = 0; ; tries++) {
    const wait = (notBefore.get(access.url) ?? 0) - performance.now();
    if (wait > 0) await new Promise((resume) => setTimeout(resume, wait));
    const { response, text } = await request(access, path, options);
    const pause = response.status === 503 ? Number(response.headers.get("retry-after")) * 1000 : 0;
    if (pause > 0) notBefore.set(access.url, performance.now() + Math.min(pause, LONGEST_RETRY_MS));
    const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text).output;
    const reply = v.safeParse(schema, json);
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

export function revokeToken(access: Access): Promise<unknown> {
  return call(access, "membership", v.unknown(), { method: "DELETE" });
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
