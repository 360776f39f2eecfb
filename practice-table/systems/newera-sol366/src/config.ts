export const SYSTEM_ID = "newera-sol366";

export const resource = (name: string) => `systems/${SYSTEM_ID}/resources/${name}.png`;
export const template = (name: string) => `systems/${SYSTEM_ID}/templates/${name}.hbs`;

export const FORMS = ["elemental", "divine", "physical", "psionic", "spectral", "temporal"] as const;

/** The names of the schools by their codes, under the form of magic that each belongs to. */
const SCHOOLS = {
  elemental: { PY: "pyromancy", HM: "cryomancy", GE: "lithomancy", EV: "evocation" },
  divine: { RE: "restoration", AB: "abjuration", BA: "banishment" },
  physical: { MA: "physiomancy", CO: "conjuration", TR: "transmutation" },
  psionic: { IL: "illusion", HY: "hypnotism", DI: "divination" },
  spectral: { CN: "sangromancy", SU: "summoning", NE: "necromancy" },
  temporal: { AP: "apparition", CH: "chronomancy" },
  genericCast: { MM: "metamagic", CL: "channeling", "??": "unknown" },
};

export const CAST_TYPES = {
  C: "Cantrip",
  Q: "Quick",
  S: "Standard",
  G: "Channeled",
  F: "Sustained",
  L: "Long",
  R: "Ritual",
};

/** The character points at which levels 1 to 20 begin. The sample goes no higher. */
export const LEVEL_THRESHOLDS = [
  20, 50, 90, 140, 200, 270, 350, 440, 540, 650, 770, 900, 1040, 1190, 1350, 1520, 1700, 1900, 2100, 2300,
];

/** The scores at which the modifier rises by one, from -4. */
const MODIFIER_STEPS = [5, 7, 9, 10, 12, 13, 15, 17, 19, 21, 24, 27, 30];

/** Published as `CONFIG.NEWERA`. */
export const NEWERA = {
  schoolOfMagicNames: Object.fromEntries(
    Object.values(SCHOOLS).flatMap((schools) => Object.entries(schools)),
  ),
  schoolToFormMapping: Object.fromEntries(
    Object.entries(SCHOOLS).flatMap(([form, schools]) =>
      Object.keys(schools).map((code) => [code, form] as const),
    ),
  ),
  spellRarity: [
    "Inscribed",
    "Common",
    "Uncommon",
    "Rare",
    "Legendary",
    "Restricted",
    "Classified",
    "Mystery",
    "Innate",
  ],
  /** By score. */
  abilityScoreModifiers: Array.from({ length: 31 }, (_, score) =>
    score === 0 ? null : MODIFIER_STEPS.filter((step) => score >= step).length - 4,
  ),
  /** By caster level. */
  baseEnergyMaximums: [0, 20, 30, 50, 70, 100, 130, 170, 220, 280, 350],
};
