import type { Storage, Wording } from "../../../adapters/spell-fields";
import { atPath, choiceField, headingsOf, numberField, textField } from "../../../adapters/spell-fields";
import type { Data } from "../../../base/module";
import { fold } from "../../../base/text";
import type { KeyPart } from "../../../base/words";
import { say, spelledOut } from "../../../base/words";
import type { SpellField, SpellLayout } from "../../../contracts/spell-layout";
import { LEVELS, rarities } from "../spell-words";

/** The fields of the system's sheets for spells and enchantments. */

const CASTING = ["C", "Q", "S", "G", "F", "L", "R"] as const;
const ENCHANTING = ["E", "CE", "C"] as const;
const SCHOOLS = "PY HM GE EV RE AB BA MA CO TR IL HY DI CN SU NE AP CH MM CL".split(
  " ",
) as KeyPart<"NewEra.School.">[];
const SHAPES = [
  "Self or Target",
  "Self",
  "Touch",
  "Projectile",
  "Targeting",
  "Circle",
  "Cone",
  "Sphere",
  "Linear",
  "Cube",
];
const HARMS =
  "bludgeoning slashing piercing burning freezing shock poison psychic suffocation necrotic".split(" ");

/** The system brackets each value that amplifying multiplies, and shows it without. Foundry's links and rolls have brackets too. */
const AMPLIFIABLE = /(?<![\w[])\[_?([^[\]<>]{1,20})\](?![\]{])/g;

const own = (name: string) => atPath(`system.${name}`);
const textOf = (spell: Data, name: string) => String(own(name).read(spell) || "").trim();

/** An enchantment is an item of another type, so this one field stands for both. */
function kindField(): SpellField {
  const kind: Storage = {
    read: (spell) =>
      spell.type === "Enchantment"
        ? `:${textOf(spell, "enchantmentType") || "E"}`
        : textOf(spell, "castType") || "S",
    write: (value) =>
      String(value).startsWith(":")
        ? { type: "Enchantment", "system.enchantmentType": String(value).slice(1) }
        : { type: "Spell", "system.castType": value },
  };
  return choiceField("kind", kind, [
    ...CASTING.map(
      (code): Wording => [
        code,
        say(`NewEra.Casting.${code}`),
        ...(code === "F" ? [say("Facts.Kind.concentrated")] : []),
      ],
    ),
    ...ENCHANTING.map((code): Wording => [`:${code}`, say(`NewEra.Enchanting.${code}`)]),
  ]);
}

/** A distance in feet, a shape, or both. */
function rangeField(): SpellField {
  return {
    name: "range",
    headings: headingsOf("range"),
    show(spell) {
      const feet = textOf(spell, "range.value");
      return [feet && say("NewEra.Feet", { feet }), textOf(spell, "range.description")]
        .filter(Boolean)
        .join(" ");
    },
    parse(text) {
      const [, feet = "0", rest = ""] =
        /^(?:(\d+)\s*(?:ft\.?|feet|foot|['′’])?)?[\s,]*(.*)$/is.exec(text) ?? [];
      const shape = rest && SHAPES.find((one) => fold(one) === fold(rest));
      return shape === undefined
        ? undefined
        : { "system.range.value": Number(feet), "system.range.description": shape };
    },
  };
}

function damageField(): SpellField {
  return {
    name: "damage",
    headings: headingsOf("damage"),
    show(spell) {
      const [amount, harm] = [textOf(spell, "damage.amount"), textOf(spell, "damage.type")];
      return (
        amount &&
        [amount, HARMS.includes(harm) && harm, textOf(spell, "damage.condition")].filter(Boolean).join(" ")
      );
    },
    parse(text) {
      const [, amount, harm = ""] = /^([\dd+\- ]*\d)\s*(\w*)$/.exec(fold(text)) ?? [];
      const fits = amount && (!harm || HARMS.includes(harm));
      return fits ? { "system.damage.amount": amount, "system.damage.type": harm || "other" } : undefined;
    },
  };
}

/** What an enchantment can be put on. */
function targetsField(): SpellField {
  const read = (spell: Data) => {
    const { details, ...targets } = (own("validTargets").read(spell) ?? {}) as Data;
    const names = Object.keys(targets).filter((name) => targets[name] && name !== "other");
    return [...names.sort().map(spelledOut), String(details || "").replace(/<\/?a\b[^<>]*>/g, "")]
      .filter(Boolean)
      .join(say("Comma"));
  };
  return textField("targets", { ...own("validTargets.details"), read });
}

export function spellLayout(): SpellLayout {
  const unlessZero = (name: string): Storage => ({ ...own(name), read: (spell) => textOf(spell, name) });
  const amounts = { min: 0, max: 9_999 };
  return {
    blank: { type: "Spell" },
    fields: [
      numberField("level", own("level"), LEVELS),
      choiceField(
        "school",
        own("school"),
        SCHOOLS.map((code) => [code, say(`NewEra.School.${code}`)]),
      ),
      kindField(),
      choiceField("rarity", own("rarity"), rarities()),
      numberField("energy", unlessZero("energyCost"), amounts),
      rangeField(),
      damageField(),
      textField("castTime", own("castTime")),
      targetsField(),
      numberField("charges", unlessZero("maxCharges"), amounts),
      textField("keywords", own("keywords")),
    ],
    description: (spell) => textOf(spell, "description").replace(AMPLIFIABLE, "$1"),
    describe: own("description").write,
  };
}
