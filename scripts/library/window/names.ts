/** Names for entries, even those that are removed or cannot be read. */

import { say } from "../../words";
import { allHeld, type Held } from "../store";
import { history, syncStatus } from "../sync";

/** How many names one look at the removed entries asks the server for. */
const LOOK_UPS = 50;

const recalled = new Map<string, string | undefined>();

export function nameIn(content: unknown): string | undefined {
  const name = (content as { item?: { name?: unknown } } | null)?.item?.name;
  return typeof name === "string" && name.trim() ? name : undefined;
}

function knownName({ id, content, rivals, holding }: Held): string | undefined {
  const sides = [content, ...rivals.map((rival) => rival.content), holding.base?.edition.content];
  return sides.map(nameIn).find(Boolean) ?? recalled.get(id);
}

export function nameOf(held: Held): string {
  return knownName(held) ?? say("Library.Window.Nameless", { id: held.id });
}

/** Once a removal is synced, only the entry's history has its name. Tells whether any was found. */
export async function recallNames(): Promise<boolean> {
  if (!syncStatus().paired) return false;
  const position = ({ holding }: Held) => holding.base?.position ?? 0;
  const nameless = allHeld()
    .filter(
      (held) => held.content === null && held.holding.base && !recalled.has(held.id) && !knownName(held),
    )
    .sort((a, b) => position(b) - position(a))
    .slice(0, LOOK_UPS);
  let found = false;
  for (const { id } of nameless) {
    // The sync bar already says why a server does not answer.
    const page = await history(id).catch(() => undefined);
    if (!page) break;
    recalled.set(id, page.revisions.map(({ document }) => nameIn(document.content)).find(Boolean));
    found = true;
  }
  return found;
}
