/** What an adapter does under either ruleset where its definition gives only data. */

import { hasFlag, withUpdates } from "../../flags";
import type { Data } from "../../module";
import { copies } from "../../spells/copies";
import type { SystemAdapter } from "../adapter";
import type { AdapterDefinition } from "../definition";
import type { Fact } from "./facts";
import type { Sheet } from "./sheet";
import { isEmpty } from "./values";

type CommonSheet = Pick<
  Sheet<{ spellLevel: Fact<number>; gearDescription: Fact<string>; quantity: Fact<number> }>,
  "pathOf" | "peek" | "read" | "write" | "typedFacts"
>;

export function common(definition: AdapterDefinition, sheet: CommonSheet) {
  const { id, types } = definition;
  const hasLevel = (item: Item) => !isEmpty(definition.spellLevel?.(item) ?? sheet.peek(item, "spellLevel"));
  const couldBeSpell = (item: { type: string }) =>
    types.spell.includes(item.type) && !(item instanceof Item && hasFlag(item, copies.name));

  return {
    id,
    typed: { facts: sheet.typedFacts(), couldBeSpell },
    isCharacter: (actor) => types.actor.includes(actor.type),
    // A compendium's index holds no level, so what it lists is given the benefit of the doubt.
    isSpell: (item) =>
      couldBeSpell(item) && !(item instanceof Item && item.type === types.gear && !hasLevel(item)),
    officialId: () => undefined,
    spellLevel: (spell) => sheet.read(spell, "spellLevel"),
    isStored: () => false,
    remove: async (item) => void (await item.delete()),
  } satisfies Partial<SystemAdapter>;
}

/** The data of a plain item to carry a script or a book. */
export function gearItem({ types }: AdapterDefinition, sheet: CommonSheet, description: string): Data {
  return withUpdates(
    { type: types.gear, img: "icons/svg/book.svg" },
    sheet.write("gearDescription", description),
    sheet.write("quantity", 1),
  );
}

/** Of an item, or in an update to one. */
export function quantity(sheet: CommonSheet, item: object): number {
  const path = sheet.pathOf("quantity");
  return (path && Number(foundry.utils.getProperty(item, path))) || 1;
}
