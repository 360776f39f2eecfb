/** Writing an action's pages in a book that someone has edited since the action was judged. */

import type { Data } from "../../../base/module";
import { ifReadable } from "../../../base/refused";
import type { Book, DolmenwoodChange } from "../../../core";
import { copies } from "../../../engine/spells/copies";
import { dolmenwoodCore } from "../core";
import { book } from "../flags";
import { house } from "../settings";

const holds = ({ pages }: Book, key: string) => pages.some(({ spell }) => spell.key === key);

/** `intent` is the record's changes, or those of them that are about books. */
export function mergeEdit(item: Data, wanted: Data, intent: unknown): Data | undefined {
  const [now, id] = [ifReadable(() => book.read(item)), book.read(wanted)?.id];
  const change = (intent as DolmenwoodChange[]).find((one) => one.type === "book" && one.after?.id === id);
  if (!now || change?.type !== "book" || !change.before || !change.after) return undefined;
  const { before, after } = change;

  const kept = {
    ...now,
    language: now.language === before.language ? after.language : now.language,
    pages: now.pages.filter(({ spell: { key } }) => holds(after, key) || !holds(before, key)),
  };
  const added = after.pages.filter(({ spell: { key } }) => !holds(before, key) && !holds(now, key));
  const merged = ifReadable(() =>
    added.reduce((one, { spell }) => dolmenwoodCore.bookWith("", one, spell, house()), kept),
  );
  if (!merged) return undefined;
  const all = Object.entries({ ...copies.read(wanted)?.spells, ...copies.read(item)?.spells });
  const spells = Object.fromEntries(all.filter(([key]) => holds(merged, key)));
  return { ...book.update(merged), ...copies.update({ spells }) };
}
