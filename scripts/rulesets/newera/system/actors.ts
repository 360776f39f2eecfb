import { field, integer, storedInteger, text } from "../../../adapters/fields";
import type { Class, ClassLevels, Feats, Form, Skill } from "../../../core";
import type { NeweraAdapter } from "../adapter";
import { FORMS } from "../facts";

export const PLAYER_CHARACTER = "Player Character";
const FEAT_IDS = { giftedStudent: "531", mindfulness: "677", levelHeaded: "486", fastReader: "679" };
const ENERGY = { min: -1_000_000, max: 1_000_000 };

export const character: NeweraAdapter["character"] = (actor) => ({
  intelligence: abilityModifier(actor, "intelligence"),
  wisdom: abilityModifier(actor, "wisdom"),
  casterLevel: level(actor, "system.casterLevel"),
  energy: {
    value: storedInteger(actor, "system.energy.value", ENERGY),
    max: storedInteger(actor, "system.energy.max", ENERGY),
  },
  skills: FORMS.map((form) => skill(actor, form)),
  classes: classes(actor),
  feats: feats(actor),
});

/** The system confines levels to 0..10 when it prepares an actor, but not when they are text. */
function level(actor: Actor, path: string): number {
  return Math.min(Math.max(storedInteger(actor, path), 0), 10);
}

/** The system adds with `+`, so one part stored as text turns 2 + 3 into "23". Then we add the parts. */
function modifier(actor: Actor, path: string, fromParts: () => number): number {
  const derived = field(actor, `${path}.mod`);
  return Number.isInteger(derived)
    ? integer(actor, `${path}.mod`)
    : fromParts() + integer(actor, `${path}.bonus`);
}

function abilityModifier(actor: Actor, ability: string): number {
  const path = `system.abilities.${ability}`;
  return modifier(actor, path, () => integer(actor, `${path}.baseMod`));
}

function skill(actor: Actor, form: Form): Skill {
  const path = `system.magic.${form}`;
  const fromParts = () =>
    level(actor, "system.casterLevel") +
    abilityModifier(actor, text(actor, `${path}.parentAbility`)) +
    (field(actor, `${path}.grandMaster`) ? integer(actor, "system.level") : 0);
  return { form, level: level(actor, `${path}.level`), modifier: modifier(actor, path, fromParts) };
}

function itemsOfType(actor: Actor, type: string): Item[] {
  return actor.items.filter((item) => item.type === type);
}

/** The system ignores an NPC's Class items. */
function classes(actor: Actor): ClassLevels[] {
  const created = (item: Item) => item._stats?.createdTime ?? 0;
  return ((actor.type as string) === PLAYER_CHARACTER ? itemsOfType(actor, "Class") : [])
    .sort((a, b) => created(a) - created(b))
    .map((item) => ({
      class: text(item, "system.selectedClass").toLowerCase() as Class,
      level: integer(item, "system.level", { min: 0, max: 255 }),
    }));
}

function feats(actor: Actor): Feats {
  const owned = itemsOfType(actor, "Feat");
  const feat = (id: string) => owned.find((item) => text(item, "system.casperObjectId") === id);
  const mindfulness = feat(FEAT_IDS.mindfulness);
  return {
    giftedStudent: Boolean(feat(FEAT_IDS.giftedStudent)),
    levelHeaded: Boolean(feat(FEAT_IDS.levelHeaded)),
    fastReader: Boolean(feat(FEAT_IDS.fastReader)),
    mindfulness: mindfulness ? integer(mindfulness, "system.currentTier", { min: 0, max: 255, empty: 1 }) : 0,
  };
}

export const write: NeweraAdapter["write"] = (change) => {
  switch (change.type) {
    case "caster-level":
      return { "system.casterLevel": change.after };
    case "energy":
      return { "system.energy.value": change.after.value, "system.energy.max": change.after.max };
    case "skill":
      return { [`system.magic.${change.form}.level`]: change.after };
  }
};
