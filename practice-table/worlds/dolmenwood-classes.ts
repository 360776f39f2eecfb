/** Class and Kindred items, with only the fields that bear on magic. */

/** Spells a day for ranks 1 to 6: one word for each level, from 1 to 15. */
const progression = (levels: string) => levels.split(" ").map((level) => [...level].map(Number));

function characterClass(_id: string, name: string, system: object = {}) {
  return { _id, name, type: "Class", system: { classId: name.toLowerCase(), ...system } };
}

function kindred(_id: string, name: string, languages: string[]) {
  return { _id, name, type: "Kindred", system: { kindredId: name.toLowerCase(), languages } };
}

export const CLASSES = {
  magician: characterClass("classMagician001", "Magician", {
    spellType: "arcane",
    spellProgression: progression(
      "100000 200000 210000 220000 221000 322000 322100 332200 332210 433220 433221 443322 443332 544332 544333",
    ),
  }),
  breggle: characterClass("classBreggle0001", "Breggle", {
    requiredKindred: "breggle",
    spellType: "arcane",
    spellProgression: progression(
      "000000 000000 000000 100000 200000 210000 220000 221000 322000 322100 332200 332210 433220 433220 443320",
    ),
  }),
  fighter: characterClass("classFighter0001", "Fighter"),
};

export const KINDREDS = {
  human: kindred("kindredHuman0001", "Human", ["woldish"]),
  breggle: kindred("kindredBreggle01", "Breggle", ["woldish", "gaffe", "caprice"]),
};
