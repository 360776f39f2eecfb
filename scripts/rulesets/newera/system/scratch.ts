import type { Scratch } from "../../../contracts/adapter";
import { scriptItem } from "./gear";

const ABILITIES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];

export const scratch: Scratch = {
  actor: {
    type: "Player Character",
    system: {
      abilities: Object.fromEntries(ABILITIES.map((ability) => [ability, { score: 16 }])),
      casterLevel: 2,
      energy: { value: 20, max: 20 },
    },
    items: [{ name: "Scholar", type: "Class", system: { selectedClass: "Scholar", level: 5 } }],
  },
  spell: { type: "Spell", system: { level: 1, rarity: 1, school: "PY", form: "elemental", castType: "S" } },
  gear: scriptItem(""),
  methods: ["rest"],
  // The button of "Learn a Spell" is drawn only while that action is chosen.
  selectors: [],
};
