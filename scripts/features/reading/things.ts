/** The spells of a script or a book, as links. */

import { ifReadable } from "../../base/refused";
import { say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import { spellLink, withSpellLinks } from "../../ui/spell-links";

/** Those that this user may read. `holder` is the reference through which they reach the item. */
export function spellsIn(integration: Integration, item: Item, holder = item.uuid) {
  const spells = ifReadable(() => integration.readableSpells(item)) ?? [];
  return spells.map(({ name, key }) => ({ name, key, holder }));
}

/** As HTML, the item's name, and the spells that its name leaves out. */
export function thingName(integration: Integration, item: Item, holder?: string) {
  const spells = spellsIn(integration, item, holder);
  const unnamed = spells.filter(({ name }) => !item.name.includes(name));
  return { name: withSpellLinks(item.name, spells), contents: unnamed.map(spellLink).join(say("Comma")) };
}
