/** The tokens of this browser. Players can read all of a world's data, so no token is ever put there. */

import * as v from "valibot";
import { ifReadable } from "../../../base/refused";
import type { Link } from "../../../core";
import { versionedText } from "../../../foundry/flags";
import { pairingsSetting as stored } from "../settings";
import { syncRefusal } from "../store/refusals";
import { membership } from "./server";

const access = { url: v.string(), token: v.string() };
const credentials = v.object({
  pairing: v.optional(v.object({ ...access, ...membership.entries })),
  /** A pairing that was asked for, and may have been granted. `code` is a digest. */
  attempt: v.optional(v.object({ ...access, code: v.string() })),
  /** When it last pulled and pushed everything, in milliseconds since 1970. */
  lastSync: v.optional(v.number()),
});
const format = versionedText("libraryPairings", 1, { seats: v.record(v.string(), credentials) });

type Credentials = v.InferOutput<typeof credentials>;
export type Pairing = NonNullable<Credentials["pairing"]>;

/** This user in this world. Two Foundries behind one proxy share an origin, and differ in their route. */
export function seat(): string {
  return [foundry.utils.getRoute("game"), game.world.id, game.user.id].join(" ");
}

function seats(): Record<string, Credentials> {
  return stored.get() ? format.parse(stored.get()).seats : {};
}

export function readCredentials(): Credentials {
  return seats()[seat()] ?? {};
}

export async function writeCredentials(own: Credentials): Promise<void> {
  await stored.set(format.print({ seats: { ...seats(), [seat()]: own } }));
}

export function currentPairing(): Pairing | undefined {
  return game.user.isGM ? ifReadable(readCredentials)?.pairing : undefined;
}

export function requirePairing(): Pairing {
  const { pairing } = readCredentials();
  if (!pairing) throw syncRefusal("not-paired");
  return pairing;
}

export function linkOf({ library, member, role }: Pairing, epoch: string): Link {
  return { library: library.id, member, reader: role === "reader", epoch };
}
