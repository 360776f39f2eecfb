/** Names for entries, even those that are removed or cannot be read. */

import { ifReadable } from "../../../base/refused";
import { say } from "../../../base/words";
import { nameIn } from "../items";
import { allHeld, detailsOf, type Held } from "../store";
import { history, pairedWith } from "../sync";

/** How many names one look at the removed entries asks the server for. */
const LOOK_UPS = 50;

const recalled = new Map<string, string | undefined>();

function knownName(held: Held): string | undefined {
  const { id, content, rivals, holding } = held;
  const sides = [content, ...rivals.map((rival) => rival.content), holding.base?.edition.content];
  const earlier = () =>
    holding.past !== undefined ? ifReadable(() => nameIn(detailsOf(held).earlier[0]?.content)) : undefined;
  return sides.map(nameIn).find(Boolean) ?? earlier() ?? recalled.get(id);
}

export function nameOf(held: Held): string {
  return knownName(held) ?? say("Library.Window.Nameless", { id: held.id });
}

/** Only the server knows the name of an entry that was removed before this world had it. Tells whether any was found. */
export async function recallNames(): Promise<boolean> {
  if (!pairedWith()?.here) return false;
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
