/** What an adapter does under either ruleset where its definition gives only data. */

import { hasFlag, withUpdates } from "../../flags";
import type { Data } from "../../module";
import { refusal } from "../../refused";
import { copies } from "../../spells/copies";
import { stamp } from "../../spells/keys";
import type { SystemAdapter } from "../adapter";
import type { AdapterDefinition } from "../definition";
import type { Fact } from "./facts";
import type { Sheet } from "./sheet";
import { isEmpty } from "./values";

type CommonSheet = Pick<
  Sheet<{ spellLevel: Fact<number>; gearDescription: Fact<string>; quantity: Fact<number> }>,
  "pathOf" | "peek" | "has" | "read" | "writeNew" | "typedFacts"
>;

/** What has been learned or copied as a spell stays one, whatever the set-up later says that spells are. */
export function wasSpell(item: object): boolean {
  return item instanceof Item && hasFlag(item, stamp.name);
}

export function common(definition: AdapterDefinition, sheet: CommonSheet) {
  const { id, types } = definition;
  const hasLevel = (item: Item) => !isEmpty(definition.spellLevel?.(item) ?? sheet.peek(item, "spellLevel"));
  const couldBeSpell = (item: { type: string }) =>
    types.spell.includes(item.type) && !(item instanceof Item && hasFlag(item, copies.name));

  const facts = sheet.typedFacts();
  const levelIsTyped = facts.some(({ name }) => name === "spellLevel");
  const lacksLevel = (spell: Item) =>
    !definition.spellLevel &&
    (levelIsTyped || !types.spell.includes(spell.type)) &&
    !sheet.has(spell, "spellLevel");
  return {
    id,
    typed: { facts, ignoresLevel: levelIsTyped, couldBeSpell, lacksLevel },
    isCharacter: (actor) => types.actor.includes(actor.type),
    // A compendium's index holds no level, so what it lists is given the benefit of the doubt.
    isSpell: (item) =>
      wasSpell(item) ||
      (couldBeSpell(item) && !(item instanceof Item && item.type === types.gear && !hasLevel(item))),
    officialId: () => undefined,
    spellLevel(spell) {
      if (lacksLevel(spell)) throw refusal("no-level", { name: spell.name });
      return sheet.read(spell, "spellLevel");
    },
    isStored: () => false,
    remove: async (item) => void (await item.delete()),
  } satisfies Partial<SystemAdapter>;
}

/** The data of a plain item to carry a script or a book. */
export function gearItem({ types }: AdapterDefinition, sheet: CommonSheet, description: string): Data {
  return withUpdates(
    { type: types.gear, img: "icons/svg/book.svg" },
    sheet.writeNew(types.gear, "gearDescription", description),
    sheet.writeNew(types.gear, "quantity", 1),
  );
}

/** Of an item, or in an update to one. */
export function quantity(sheet: CommonSheet, item: object): number {
  const path = sheet.pathOf("quantity");
  return (path && Number(foundry.utils.getProperty(item, path))) || 1;
}
