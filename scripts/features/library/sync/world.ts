/** What every browser of this world knows about sync. It holds no token, since players can read it. */

import * as v from "valibot";
import { ifReadable } from "../../../base/refused";
import { versionedText } from "../../../foundry/flags";
import { syncSetting } from "../settings";
import type { Pairing } from "./credentials";

const format = versionedText("librarySync", 1, {
  /** One for each browser that is paired. `member` is the id that the server gave it. */
  links: v.array(v.object({ member: v.string(), url: v.string(), library: v.string(), reader: v.boolean() })),
  /** The last server's address, which outlasts unpairing. */
  url: v.optional(v.string()),
  /** When the server was last found to have been restored, until a GM has taken note. */
  restoredAt: v.optional(v.number()),
  /** The members that an owner here has seen revoked. A backup from before that would let them in again. */
  revoked: v.optional(v.array(v.string())),
});

type WorldSync = ReturnType<typeof format.parse>;

export function worldSync(): WorldSync {
  return (syncSetting.get() && ifReadable(() => format.parse(syncSetting.get()))) || { links: [] };
}

export async function amendWorldSync(changes: Partial<WorldSync>): Promise<void> {
  const text = format.print({ ...worldSync(), ...changes });
  if (text !== syncSetting.get()) await syncSetting.set(text);
}

/** Notes that one browser's pairing has taken the place of another. Either may be absent. */
export function replaceLink(old: Pairing | undefined, pairing: Pairing | undefined): Promise<void> {
  const others = worldSync().links.filter(
    ({ member }) => member !== old?.member.id && member !== pairing?.member.id,
  );
  if (!pairing) return amendWorldSync({ links: others, url: old?.url ?? worldSync().url });
  const { url, library, member, role } = pairing;
  const link = { member: member.id, url, library: library.name, reader: role === "reader" };
  return amendWorldSync({ links: [...others, link], url });
}
