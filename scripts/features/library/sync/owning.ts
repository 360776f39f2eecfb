/** What an owner does: inviting, listing, changing and revoking worlds. */

import { refusal, requireGM } from "../../../base/refused";

import { currentPairing, type Pairing, requirePairing } from "./credentials";
import type { Role, Worlds } from "./server";
import { fetchWorlds, makeInvitation, ROLES, revokeWorld } from "./server";
import { amendWorldSync, worldSync } from "./world";

export function invite(role: Role = "editor"): Promise<{ code: string; minutes: number }> {
  requireGM();
  if (!ROLES.includes(role)) throw refusal("bad-command", { detail: "role" });
  return makeInvitation(requirePairing(), role);
}

async function remember(ids: string[]): Promise<void> {
  const { revoked = [] } = worldSync();
  if (ids.some((id) => !revoked.includes(id)))
    await amendWorldSync({ revoked: [...new Set([...revoked, ...ids])] });
}

/** Lists the worlds, after revoking again any that a restored backup has let back in. */
export async function checkWorlds(pairing: Pairing): Promise<Worlds> {
  const listed = await fetchWorlds(pairing);
  for (const world of listed.worlds) {
    if (world.revoked || !worldSync().revoked?.includes(world.id)) continue;
    await revokeWorld(pairing, world.id);
    world.revoked = true;
  }
  await remember(listed.worlds.flatMap(({ id, revoked }) => (revoked ? id : [])));
  return listed;
}

export async function revoke(id: string): Promise<void> {
  await revokeWorld(requirePairing(), id);
  await remember([id]);
}

/** Whether nobody could invite or revoke a world without this browser. */
export async function isLastOwner(): Promise<boolean> {
  const pairing = currentPairing();
  if (pairing?.role !== "owner") return false;
  const { worlds } = await fetchWorlds(pairing);
  return worlds.every(({ id, role, revoked }) => id === pairing.member.id || revoked || role !== "owner");
}
