/** The hoard maker. */

import { requireGM } from "../../base/refused";
import { say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import type { Bounds } from "../../core";
import { coreReady } from "../../core";
import type { Entered, Group } from "../../foundry/forms";
import { valuesIn } from "../../foundry/forms";
import { ask } from "../../ui/dialog";
import { render } from "../../ui/templates";
import { sourceField } from "../picker";
import { atPlace, placeField } from "../picker/places";
import type { Wish } from "./drawing";
import { Drawing } from "./drawing";
import { placeTreasure, TREASURE_ICON } from "./receipts";

const MOST_SPELLS = 100;

type Fields = Entered & {
  source: string;
  count: number;
  lowest: number | null;
  highest: number | null;
  form: Group;
  rarity: Group;
  unknown: boolean;
  place: string;
};

function wishOf(
  { source, count, lowest, highest, form, rarity, unknown }: Fields,
  { min, max }: Bounds,
): Wish {
  const ends = [lowest ?? min, highest ?? max];
  const [from, to] = [Math.min(...ends), Math.max(...ends)];
  const levels = Array.from({ length: to - from + 1 }, (_, at) => from + at);
  return {
    source,
    unknown,
    lots: [{ count, levels, forms: valuesIn(form), rarities: valuesIn(rarity).map(Number) }],
  };
}

export async function openHoardMaker(integration: Integration, into?: Actor): Promise<void> {
  requireGM();
  await coreReady();
  const { treasure } = await integration.gmTools();
  const drawing = new Drawing(integration);
  await ask<Fields>("treasure", {
    title: say("Treasure.Name"),
    icon: TREASURE_ICON,
    submit: say("Treasure.Make"),
    width: 760,
    template: "treasure/hoard",
    context: {
      ...treasure,
      most: MOST_SPELLS,
      source: await sourceField(integration),
      place: placeField(integration, { sidebar: "suggested", first: into }),
      own: await render(treasure.template, treasure.context),
    },
    wire: (form) => drawing.wire(form),
    read: (form: Fields) => form,
    preview: (form) => drawing.preview(wishOf(form, treasure.levels)),
    async attempt(form) {
      const offered = await drawing.spells(wishOf(form, treasure.levels));
      const spells = await Promise.all(offered.map(({ item }) => item()));
      await atPlace(form.place, (place) => placeTreasure(integration, treasure.items(spells, form), place));
    },
  });
}
