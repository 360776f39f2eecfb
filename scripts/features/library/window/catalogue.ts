/** The rows that this user may see: the whole library for a GM, and what is revealed for a player. */

import { ifReadable } from "../../../base/refused";
import { alphabetical, escaped } from "../../../base/text";
import { say } from "../../../base/words";
import { readEntry, safeImage, summary } from "../items";
import { blocksOf } from "../items/reading";
import { tagsOf } from "../items/tags";
import { FALLBACK_IMAGE, pathOf } from "../pictures/addresses";
import { shownAddress } from "../pictures/places";
import { REVEALED_PACK, revealed } from "../revealed";
import { allHeld, type Held } from "../store";
import { publishedDigests } from "../store/publishing";
import { pairedWith } from "../sync";
import { origin } from "../trust";
import { nameOf } from "./names";
import { bareRow, type Row, rowOf, type State } from "./rows";

export function catalogue(): Row[] {
  const rows = game.user.isGM ? heldRows() : revealed().map((entry) => pictured(rowOf(entry)));
  return rows.sort((a, b) => alphabetical(a.name, b.name) || alphabetical(a.id, b.id));
}

const described = new WeakMap<Held, Row>();

function heldRows(): Row[] {
  const shown = publishedDigests(REVEALED_PACK);
  const isReader = pairedWith()?.reader;
  return allHeld().map((held) => {
    const from = () => origin(held)?.name ?? say("Library.Window.ThisWorld");
    const known = described.get(held) ?? ifReadable(() => describe(held, from()));
    if (known) described.set(held, known);
    const states: Record<State, boolean> = {
      conflict: held.rivals.length > 0,
      unreadable: !known && held.content !== null,
      removed: held.content === null,
      "only-here": held.holding.onlyHere || Boolean(isReader && held.holding.own),
      revealed: shown.has(held.id),
    };
    return {
      ...(known ? pictured(known) : bareRow(held.id, nameOf(held), from())),
      states: (Object.keys(states) as State[]).filter((state) => states[state]),
    };
  });
}

function describe({ id, content }: Held, from: string): Row | undefined {
  const entry = readEntry(content);
  if (!entry) return undefined;
  const html = blocksOf(entry)
    .flatMap((block) => [...block.facts.map(({ text }) => escaped(text)), block.html])
    .join(" ");
  return rowOf({ ...summary(entry), id, ruleset: entry.ruleset, html }, from, tagsOf(entry));
}

/** An entry with no usable image shows the icon of its kind, which tells more than one image for all. */
function pictured(row: Row): Row {
  const img = game.user.isGM ? shownAddress(row.img) : safeImage(row.img);
  return { ...row, img: pathOf(img) === FALLBACK_IMAGE ? "" : img };
}
