import type { Scratch } from "../../../contracts/adapter";
import { bookItem } from "./gear";
import { spellItem } from "./spells";

const LEVELS = 15;

const magician = {
  classId: "magician",
  spellType: "arcane",
  spellProgression: Array.from({ length: LEVELS }, () => [1, 0, 0, 0, 0, 0]),
};

export const scratch: Scratch = {
  actor: {
    type: "Adventurer",
    system: {
      level: 2,
      class: "magician",
      hp: { value: 5, max: 5 },
      abilities: { intelligence: { score: 18 } },
      languages: ["woldish"],
      coins: { gold: 10 },
    },
    items: [{ name: "Magician", type: "Class", system: magician }],
  },
  spell: spellItem(1, ""),
  gear: bookItem(""),
  methods: ["rest"],
  selectors: ['[data-action="memorizeToSlot"][data-spell-type="arcane"]', "[data-item-list]"],
};
