/** The compendia and folders whose spells can be researched without the GM's approval. */

import * as v from "valibot";
import { say } from "../../base/words";
import { versionedText } from "../../foundry/flags";
import { type Group, valuesIn } from "../../foundry/forms";
import { setting } from "../../foundry/settings";
import { ask } from "../../ui/dialog";
import type { DolmenwoodAdapter } from "./adapter";
import { shelfItems, shelves, shelvesOf } from "./shelves";

export const listedSpells = setting<string>("listedSpells", "", undefined, false);

const format = versionedText("listedSpells", 1, { shelves: v.array(v.string()) });

function listedShelves(): string[] {
  const text = listedSpells.get();
  return text ? format.parse(text).shelves : [];
}

export function isListed(spell: Item): boolean {
  return shelvesOf(spell).some((id) => listedShelves().includes(id));
}

export async function listed(adapter: DolmenwoodAdapter): Promise<Item[]> {
  const items = await Promise.all(listedShelves().map(shelfItems));
  return items.flat().filter((item) => adapter.isSpell(item));
}

export async function chooseListed(): Promise<void> {
  const chosen = await ask("listed", {
    title: say("Settings.listedSpells.name"),
    icon: "fa-solid fa-list-check",
    submit: say("Save"),
    template: "checklist",
    context: {
      text: say("Settings.listedSpells.hint"),
      empty: say("Dolmenwood.NoShelves"),
      options: shelves().map(({ id, label }) => ({
        value: id,
        label,
        checked: listedShelves().includes(id),
      })),
    },
    read: ({ chosen }: { chosen: Group }) => valuesIn(chosen),
  });
  if (chosen) await listedSpells.set(format.print({ shelves: chosen }));
}
