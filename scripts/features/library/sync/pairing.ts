/** Joining a library, and leaving it. Neither touches an entry. */

import { asRefusal, Refused, requireGM } from "../../../base/refused";
import { core } from "../../../core";
import { openLibrary } from "../store";
import { syncRefusal } from "../store/refusals";
import { inBatch } from "../store/writing";
import { noteOurs } from "../trust";
import { readInvitation, serverAddress } from "./address";
import { type Pairing, readCredentials, requirePairing, writeCredentials } from "./credentials";
import { wakeFully } from "./loop";
import { isLastOwner } from "./owning";
import { startOf } from "./pull";
import { replaceReport } from "./report";
import { type Access, fetchMembership, isClosedToUs, redeemCode, revokeToken } from "./server";
import { lead } from "./tabs";
import { amendWorldSync, replaceLink } from "./world";

const TOKEN_BYTES = 32;

function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The token is stored before it is sent. If the reply is lost, the same code works again with it. */
async function accessFor(url: string, typed: string): Promise<Access> {
  const code = core.derivedId(typed.replace(/[^a-z\d]/gi, "").toUpperCase(), "code");
  const { attempt, ...rest } = readCredentials();
  const token = attempt?.url === url && attempt.code === code ? attempt.token : newToken();
  await writeCredentials({ ...rest, attempt: { url, token, code } });
  return { url, token };
}

async function replacePairing(pairing?: Pairing): Promise<void> {
  const old = readCredentials().pairing;
  await writeCredentials({ pairing });
  replaceReport();
  lead();
  wakeFully();
  await replaceLink(old, pairing);
  // If the server cannot be told, the token is still gone from the only place that had it.
  if (old && old.token !== pairing?.token) revokeToken(old).catch(() => {});
}

/** Takes an invitation, or an address and a code, as people paste them. */
export async function pair(address: string, typed = ""): Promise<void> {
  await openLibrary();
  const { url, code } = readInvitation(address, typed);
  // Pairing gives up this browser's token.
  if (await isLastOwner().catch(() => false)) throw syncRefusal("last-owner-pairs");
  const access = await accessFor(url, code);
  const membership = await redeemCode(access, code, game.world.title).catch(async (error) => {
    const foreign = asRefusal(error).code === "unreachable" && (await isClosedToUs(url));
    throw foreign ? syncRefusal("not-our-server", { url }) : error;
  });
  await noteOurs(membership.member);
  await inBatch(async (batch) => {
    batch.place = startOf(membership.library.id);
  });
  await replacePairing({ ...access, ...membership });
}

/** Reaches the same server by another address. The role and the reading room's pages are kept. */
export async function changeAddress(typed: string): Promise<void> {
  const moved = { ...requirePairing(), url: serverAddress(typed) };
  // A mistyped address is not shown the token unless it answers as one of our servers does.
  const answer = await fetchMembership({ url: moved.url, token: newToken() }).catch(asRefusal);
  if (answer instanceof Refused && answer.code !== "unauthorised") throw answer;
  await fetchMembership(moved).catch((error) => {
    throw asRefusal(error).code === "unauthorised" ? syncRefusal("other-server", { url: moved.url }) : error;
  });
  await replacePairing(moved);
}

/** In a browser that is not paired, it forgets that others are. Any that still is says so again when it next starts. */
export async function unpair(): Promise<void> {
  requireGM();
  await (readCredentials().pairing ? replacePairing() : amendWorldSync({ links: [] }));
}
