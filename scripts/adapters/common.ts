/** What an adapter does under either ruleset where its definition gives only data. */

import type { Data } from "../base/module";
import { refusal } from "../base/refused";
import type { Fact, SystemAdapter } from "../contracts/adapter";
import { COPIES_FLAG, KEY_FLAG } from "../contracts/adapter";
import type { AdapterDefinition } from "../contracts/definition";
import { hasFlag, withUpdates } from "../foundry/flags";
import type { FactStore } from "./fact-store";
import { isEmpty } from "./values";

type CommonStore = Pick<
  FactStore<{ spellLevel: Fact<number>; gearDescription: Fact<string>; quantity: Fact<number> }>,
  "pathOf" | "peek" | "has" | "read" | "writeNew" | "typedFacts"
>;

/** What has been learned or copied as a spell stays one, whatever the set-up later says that spells are. */
export function wasSpell(item: object): boolean {
  return item instanceof Item && hasFlag(item, KEY_FLAG);
}

export function common(definition: AdapterDefinition, store: CommonStore) {
  const { id, types } = definition;
  const hasLevel = (item: Item) => !isEmpty(definition.spellLevel?.(item) ?? store.peek(item, "spellLevel"));
  const couldBeSpell = (item: { type: string }) =>
    types.spell.includes(item.type) && !(item instanceof Item && hasFlag(item, COPIES_FLAG));

  const facts = store.typedFacts();
  const levelIsTyped = facts.some(({ name }) => name === "spellLevel");
  const lacksLevel = (spell: Item) =>
    !definition.spellLevel &&
    (levelIsTyped || !types.spell.includes(spell.type)) &&
    !store.has(spell, "spellLevel");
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
      return store.read(spell, "spellLevel");
    },
    isStored: () => false,
    remove: async (item) => void (await item.delete()),
  } satisfies Partial<SystemAdapter>;
}

/** The data of a plain item to carry a script or a book. */
export function gearItem({ types }: AdapterDefinition, store: CommonStore, description: string): Data {
  return withUpdates(
    { type: types.gear, img: "icons/svg/book.svg" },
    store.writeNew(types.gear, "gearDescription", description),
    store.writeNew(types.gear, "quantity", 1),
  );
}

/** Of an item, or in an update to one. */
export function quantity(store: CommonStore, item: object): number {
  const path = store.pathOf("quantity");
  return (path && Number(foundry.utils.getProperty(item, path))) || 1;
}
