/** The adapter that a definition's data amounts to, under Dolmenwood's rules. */

import * as v from "valibot";
import { common, gearItem, quantity, wasSpell } from "../../adapters/common";
import { sheetDrops } from "../../adapters/drops";
import { FactStore } from "../../adapters/fact-store";
import { numberField, textField } from "../../adapters/spell-fields";
import { mergingFlag, typed } from "../../adapters/typed-flags";
import { isEmpty } from "../../adapters/values";
import type { Data } from "../../base/module";
import { ifReadable, naming, refusal } from "../../base/refused";
import { withUpdates } from "../../foundry/flags";
import type { DolmenwoodAdapter, DolmenwoodDefinition } from "./adapter";
import { dolmenwoodCore } from "./core";
import { FACTS, RANKS } from "./facts";

const COPPER_IN_GOLD = 100;

/** On a character: under `rank1` and so on, the id of the spell in each slot, or null. */
const memorised = mergingFlag("memorised");

const slotContents = v.nullish(v.array(v.nullable(v.string())), []);

function held(actor: Actor, rank: number): (string | null)[] {
  const { success, output } = v.safeParse(slotContents, memorised.read(actor)[`rank${rank}`]);
  if (!success) throw refusal("damaged-data", { detail: memorised.path(`rank${rank}`) });
  return output;
}

/** `whole` gives the adapter in use, whose members the definition or a later set-up may have replaced. */
export function genericAdapter(
  definition: DolmenwoodDefinition,
  whole: () => DolmenwoodAdapter,
): DolmenwoodAdapter {
  const { types } = definition;
  const store = new FactStore(FACTS, definition);
  const shared = common(definition, store);
  const at = (data: object, name: keyof typeof FACTS): unknown => {
    const path = store.pathOf(name);
    return path ? foundry.utils.getProperty(data, path) : undefined;
  };

  /** Another game's cantrips and greatest spells are none of our business, and must not stop the rest. */
  const outranks = (item: object) => {
    const rank = item instanceof Item ? store.peek(item, "spellLevel") : at(item, "spellLevel");
    return !isEmpty(rank) && FACTS.spellLevel.values.parse(rank) === undefined;
  };

  const describe = (type: string, html: string) => {
    const onSheet = store.writeNew(type, "spellDescription", html);
    return Object.keys(onSheet).length > 0 ? onSheet : typed.update("spellDescription", html);
  };

  return {
    ...shared,
    ruleset: "dolmenwood",
    typed: { ...shared.typed, lacksLevel: (spell) => shared.typed.lacksLevel(spell) || outranks(spell) },
    isSpell: (item) => wasSpell(item) || (shared.isSpell(item) && !outranks(item)),

    character(actor) {
      const worth = Math.round(store.read(actor, "gold") * COPPER_IN_GOLD);
      const [gold, copper] = [Math.floor(worth / COPPER_IN_GOLD), worth % COPPER_IN_GOLD];
      return {
        intelligence: store.read(actor, "intelligence"),
        hasClass: true,
        languages: store.read(actor, "languages"),
        purse: { gold, copper, silver: 0, pellucidium: 0, banked: null },
      };
    },
    writePurse: ({ gold, copper }) => store.write("gold", (gold * COPPER_IN_GOLD + copper) / COPPER_IN_GOLD),

    // A mentor may be of a type that has no level.
    level: (actor) =>
      whole().isCharacter(actor) || store.peek(actor, "level") !== undefined ? store.read(actor, "level") : 0,

    slots: (actor) =>
      RANKS.map((rank) => {
        const max = store.read(actor, `slots${rank}`);
        return { rank, fromClass: max, max, held: naming(actor, () => held(actor, rank)) };
      }),
    writeSlots: (rank, ids) => memorised.update(`rank${rank}`, ids),

    hitPoints(holder) {
      const value = at(holder, "hitPoints");
      return isEmpty(value) ? undefined : FACTS.hitPoints.values.parse(value);
    },

    spellItem(rank, description) {
      const [type = ""] = types.spell;
      return withUpdates(
        { type, img: "icons/svg/aura.svg" },
        store.write("spellLevel", rank),
        describe(type, description),
      );
    },
    spellLayout() {
      const { spellItem, spellText, spellLevel } = whole();
      const [blank, rank] = [spellItem(1, ""), store.storage("spellLevel")];
      const worded = (name: "range" | "duration", fact: "spellRange" | "spellDuration") =>
        textField(name, { ...store.storage(fact), read: (spell) => spellText(spell)[name] });
      const read = (spell: Data) => ifReadable(() => spellLevel(spell as unknown as Item));
      return {
        blank,
        fields: [
          { ...numberField("rank", { ...rank, read }, dolmenwoodCore.limits().rank), name: "level" },
          worded("range", "spellRange"),
          worded("duration", "spellDuration"),
        ],
        description: (spell) => spellText(spell).description,
        describe: (html) => describe(String(blank.type), html),
      };
    },
    spellText: (spell) => ({
      range: String(store.storage("spellRange").read(spell) ?? ""),
      duration: String(store.storage("spellDuration").read(spell) ?? ""),
      description:
        [typed.read(spell).spellDescription, at(spell, "spellDescription")]
          .filter((text) => typeof text === "string")
          .findLast(Boolean) ?? "",
    }),

    bookItem: (description) => gearItem(definition, store, description),
    isPlainItem: (item) =>
      item.type === types.gear && !(item instanceof Item && (shared.isSpell(item) || whole().isSpell(item))),
    quantity: (item) => quantity(store, item),
    writeQuantity: (count) => store.write("quantity", count),
    onSheetDrop: sheetDrops({
      hooks: ["renderActorSheet", "renderActorSheetV2"],
      concerns: (item) => whole().isPlainItem(item) || whole().isSpell(item),
      placing: () => whole().stowed ?? {},
    }),

    standingInitiative: () => false,
    writeDeclaration: () => undefined,
  };
}
