/** A NewEra world. It uses only the paths and pictures that the sample system shares with the real one. */

import type { World } from "../protocol.ts";
import { GUEST, NONE, OBSERVER, OWNER, PLAYER, scene, token } from "./common.ts";
import { SCRIPTS } from "./newera-scripts.ts";
import { SPELLS } from "./newera-spells.ts";

const SPELL_FOLDER = "folderSpells0001";

const picture = (name: string) => `systems/newera-sol366/resources/${name}.png`;
const scores = (abilities: Record<string, number>) =>
  Object.fromEntries(Object.entries(abilities).map(([ability, score]) => [ability, { score }]));
const scholar = (level: number) => ({
  _id: "classScholar0001",
  name: "Scholar",
  type: "Class",
  system: { selectedClass: "Scholar", level },
});

export const wren = {
  _id: "actorWren0000001",
  name: "Wren Ashdown",
  type: "Player Character",
  img: picture("meditation"),
  ownership: { default: NONE, [PLAYER]: OWNER },
  prototypeToken: { actorLink: true },
  system: {
    abilities: scores({
      strength: 10,
      dexterity: 12,
      constitution: 10,
      intelligence: 15,
      wisdom: 13,
      charisma: 10,
    }),
    characterPoints: { cpt: 100 },
    casterLevel: 0,
    energy: { value: 0, max: 0 },
  },
  items: [scholar(3)],
};

const odile = {
  _id: "actorOdile000001",
  name: "Odile Varga",
  type: "Player Character",
  img: picture("spell-book"),
  ownership: { default: NONE, [PLAYER]: OWNER },
  prototypeToken: { actorLink: true },
  system: {
    abilities: scores({
      strength: 8,
      dexterity: 12,
      constitution: 12,
      intelligence: 17,
      wisdom: 14,
      charisma: 10,
    }),
    characterPoints: { cpt: 560 },
    casterLevel: 4,
    energy: { value: 70, max: 70 },
    magic: { psionic: { level: 2 }, physical: { level: 2 }, divine: { level: 1 } },
  },
  items: [
    scholar(9),
    SPELLS.flinchWard,
    SPELLS.steadyHover,
    SPELLS.warmPockets,
    SCRIPTS.paperLanternMirage,
    SCRIPTS.readTheDust,
  ],
};

const warlock = {
  _id: "actorWarlock0001",
  name: "Hedge Warlock",
  type: "Non-Player Character",
  img: picture("spectral"),
  ownership: { default: NONE },
  prototypeToken: { actorLink: false },
  system: {
    abilities: scores({ intelligence: 12, wisdom: 15, charisma: 14 }),
    level: 5,
    casterLevel: 2,
    energy: { value: 30, max: 30 },
    magic: { spectral: { level: 2 } },
  },
  items: [SPELLS.mothCourier],
};

const chest = {
  _id: "actorChest000001",
  name: "Travelling Chest",
  type: "Container",
  img: picture("open-treasure-chest"),
  ownership: { default: NONE, [PLAYER]: OWNER },
  prototypeToken: { actorLink: true },
  system: { weightCapacity: 40 },
};

const spells = Object.values(SPELLS).map((spell) => ({
  ...spell,
  _id: spell._id.replace("CASPER", "sample"),
  folder: SPELL_FOLDER,
}));

export default {
  id: "newera",
  title: "NewEra: The Reading Room",
  hint:
    "Open Wren Ashdown's sheet, and drag a script onto it from the Items tab of the sidebar. " +
    "On the sheet's Magic tab, click Meditate and then Learn. If Meditate fails, click Wait and meditate.",
  system: "newera-sol366",
  generation: 12,
  users: [
    { _id: "userGamemaster01", name: "Gamemaster", role: 4 },
    { _id: PLAYER, name: "Player", role: 1, character: wren._id },
    { _id: GUEST, name: "Guest", role: 1 },
  ],
  actors: [wren, odile, warlock, chest],
  folders: [{ _id: SPELL_FOLDER, name: "Spells", type: "Item" }],
  items: [...Object.values(SCRIPTS), ...spells].map((item) => ({
    ...item,
    ownership: { default: OBSERVER },
  })),
  scenes: [
    scene("sceneReading0001", "The Reading Room", [
      token("tokenWren0000001", wren, 1, 2),
      token("tokenOdile000001", odile, 3, 2),
      token("tokenChest000001", chest, 2, 4),
      token("tokenWarlock0001", warlock, 6, 2),
      token("tokenWarlock0002", warlock, 6, 4),
    ]),
  ],
} satisfies World;
