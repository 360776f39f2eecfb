export const SYSTEM_ID = "dolmenwood";

export const ABILITIES = ["strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma"];
export const SAVES = ["doom", "ray", "hold", "blast", "spell"];
export const COINS = ["copper", "silver", "gold", "pellucidium"];
export const GEAR_TYPES = ["Item", "Treasure", "Container"];

/** The two kinds of memorised magic, under the names that `data-spell-type` gives them. */
export const MAGIC = {
  arcane: { path: "arcaneMagic", itemType: "Spell", ranks: 6, classes: ["magician", "breggle"] },
  holy: { path: "holyMagic", itemType: "HolySpell", ranks: 5, classes: ["cleric", "friar"] },
} as const;
export type SpellType = keyof typeof MAGIC;

export const template = (name: string) => `systems/${SYSTEM_ID}/templates/${name}.hbs`;

export const render = (name: string, context: object) =>
  foundry.applications.handlebars?.renderTemplate(template(name), context);

export const recordOf = <T>(keys: string[], valueFor: (key: string) => T): Record<string, T> =>
  Object.fromEntries(keys.map((key) => [key, valueFor(key)]));
