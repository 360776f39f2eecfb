import { badField, integer, text } from "../../../adapters/fields";
import type { Form, Kind, Secrecy } from "../../../core";
import type { NeweraAdapter } from "../adapter";

const SCHOOLS: Record<Form, string[]> = {
  elemental: ["PY", "HM", "GE", "EV"],
  divine: ["RE", "AB", "BA"],
  physical: ["MA", "CO", "TR"],
  psionic: ["IL", "HY", "DI"],
  spectral: ["CN", "SU", "NE"],
  temporal: ["AP", "CH"],
};

const FORM_OF_SCHOOL = new Map(
  Object.entries(SCHOOLS).flatMap(([form, schools]) =>
    schools.map((school) => [school, form as Form] as const),
  ),
);

const CAST_TYPES = new Map<string, Kind>([
  ["C", "cantrip"],
  ["Q", "quick"],
  ["S", "standard"],
  ["F", "concentrated"],
  ["G", "channeled"],
  ["L", "long"],
  ["R", "ritual"],
  ["", "standard"],
]);

/** Spells and enchantments share ids, and a crafted spell (rarity 0) can keep its source's. */
export function officialId(spell: Item): string | undefined {
  const id = text(spell, "system.casperObjectId");
  return id && Number(text(spell, "system.rarity")) > 0 ? `${spell.type}.${id}` : undefined;
}

export function spellLevel(spell: Item): number {
  return integer(spell, "system.level", { min: 0, max: 255 });
}

/** The school is the source of truth: a stored form may be missing or stale. */
export function spellForm(spell: Item): Form | null {
  return FORM_OF_SCHOOL.get(text(spell, "system.school").toUpperCase()) ?? null;
}

export const spellFacts: NeweraAdapter["spellFacts"] = (spell) => {
  const enchantment = (spell.type as string) === "Enchantment";
  const kind = enchantment ? "enchantment" : CAST_TYPES.get(text(spell, "system.castType").toUpperCase());
  if (!kind) throw badField(spell, "system.castType");
  return { kind, rarity: integer(spell, "system.rarity", { min: 0, max: 8 }) };
};

/** By the system's secret level. Its own "name shown to players" hides the name from level 1 on. */
const SECRECY: Secrecy[] = ["nothing", "name", "name", "level", "form"];

export function spellSecrecy(spell: Item): Secrecy {
  return SECRECY[integer(spell, "system.secretLevel", { min: 0, max: 4 })] ?? "nothing";
}

export const isTranscribe = (spell: Item) => officialId(spell) === "Spell.346";
