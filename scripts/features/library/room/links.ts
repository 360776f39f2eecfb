/** Making and revoking the links to a reading room. */

import { Refused, refusal, requireGM } from "../../../base/refused";
import { requireCharacter } from "../../../engine/actions/situation";
import { currentIntegration, requireIntegration } from "../../../engine/current";
import { syncRefusal } from "../store/refusals";
import { syncNow } from "../sync";
import { requirePairing } from "../sync/credentials";
import { report } from "../sync/report";
import { addPage, pageOf, removePage } from "./pages";

export const linkAddress = (link: string) => `${requirePairing().url}/read/${link}/`;

/** The address of a character's page or, with no actor, of the revealed library. It is the same until it is revoked. */
export async function link(actor?: Actor | null): Promise<string> {
  requireGM();
  if (requirePairing().role === "reader") throw syncRefusal("read-only");
  if (actor) requireCharacter(requireIntegration(currentIntegration()), actor);
  if (actor && game.actors.get(actor.id ?? "") !== actor) throw refusal("no-page", { name: actor.name });
  const id = actor?.id ?? null;
  await addPage(id);
  await syncNow();
  const { link, problem } = report().pages?.get(pageOf(id)?.id ?? "") ?? {};
  if (problem) throw new Refused("server-refused", problem);
  if (!link) throw syncRefusal("read-only");
  return linkAddress(link);
}

export async function revokeLink(page: string): Promise<void> {
  await removePage(page);
  await syncNow().catch(() => Promise.reject(syncRefusal("revoked-later")));
}
