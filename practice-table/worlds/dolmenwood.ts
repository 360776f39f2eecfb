/** A Dolmenwood world. It uses only the paths and pictures that the sample system shares with the real one. */

import type { Data, World } from "../protocol.ts";
import { GUEST, NONE, OBSERVER, OWNER, PLAYER, scene, token } from "./common.ts";
import { BOOKS } from "./dolmenwood-books.ts";
import { CLASSES, KINDREDS } from "./dolmenwood-classes.ts";
import { HOLY_SPELL, SPELLS } from "./dolmenwood-spells.ts";

export { BOOKS, HOLY_SPELL, SPELLS };

const FRIENDLY = 1;
const HOSTILE = -1;

export const SPELL_FOLDER = "folderSpells0001";

const ally = {
  img: "icons/svg/mystery-man.svg",
  ownership: { default: NONE, [PLAYER]: OWNER },
  prototypeToken: { actorLink: true, disposition: FRIENDLY },
};
const scores = (abilities: Record<string, number>) =>
  Object.fromEntries(Object.entries(abilities).map(([ability, score]) => [ability, { score }]));
const hitPoints = (max: number) => ({ value: max, max });

const odo = {
  ...ally,
  _id: "actorOdoQuill001",
  name: "Odo Quillfeather",
  type: "Adventurer",
  system: {
    level: 3,
    class: "magician",
    hp: hitPoints(8),
    abilities: scores({ strength: 8, intelligence: 16, wisdom: 12 }),
    languages: ["woldish", "caprice", "Old Woldish"],
    coins: { gold: 12_000 },
  },
  items: [
    CLASSES.magician,
    KINDREDS.human,
    SPELLS.mothLantern,
    SPELLS.barkWard,
    SPELLS.dryBoots,
    SPELLS.brambleLatch,
  ],
};

const bramwell = {
  ...ally,
  _id: "actorBramwell001",
  name: "Bramwell Tuck",
  type: "Adventurer",
  system: {
    level: 3,
    class: "fighter",
    hp: hitPoints(18),
    attack: 2,
    abilities: scores({ strength: 15, intelligence: 9, constitution: 13 }),
    coins: { copper: 30, silver: 45, gold: 60 },
  },
  items: [CLASSES.fighter, KINDREDS.human],
};

const hazel = {
  ...ally,
  _id: "actorHazel000001",
  name: "Hazel Longhorn",
  type: "Adventurer",
  system: {
    level: 2,
    class: "breggle",
    kindred: "breggle",
    hp: hitPoints(9),
    abilities: scores({ strength: 13, intelligence: 13, charisma: 14 }),
    languages: KINDREDS.breggle.system.languages,
    coins: { gold: 150, pellucidium: 5 },
  },
  items: [CLASSES.breggle, KINDREDS.breggle],
};

const sedge = {
  ...ally,
  _id: "actorSedge000001",
  name: "Mother Sedge",
  type: "Adventurer",
  ownership: { default: NONE },
  system: {
    level: 9,
    class: "magician",
    hp: hitPoints(24),
    abilities: scores({ strength: 6, intelligence: 18, wisdom: 15 }),
    languages: ["woldish", "sylvan", "Old Woldish", "Drunic"],
    coins: { gold: 300 },
  },
  items: [
    CLASSES.magician,
    KINDREDS.human,
    SPELLS.mothLantern,
    SPELLS.kettleWhisper,
    SPELLS.acornVolley,
    SPELLS.heronsPatience,
    SPELLS.borrowedShadow,
    SPELLS.rookParliament,
    SPELLS.peatSlumber,
  ],
};

/** Version 1.7.3 of the real system has no such type. */
const dapple = {
  ...ally,
  _id: "actorDapple00001",
  name: "Dapple",
  type: "Horse",
  system: { hp: hitPoints(9), ac: 12 },
};

const lurker = {
  ...ally,
  _id: "actorLurker00001",
  name: "Bog Lurker",
  type: "Creature",
  ownership: { default: NONE },
  prototypeToken: { actorLink: false, disposition: HOSTILE },
  system: { level: 3, hp: hitPoints(14), ac: 13 },
};

export const ACTORS = { odo, bramwell, hazel, sedge, dapple, lurker };

const EMPTY_JOURNAL = {
  _id: "itemJournal00001",
  name: "Empty Journal",
  type: "Item",
  img: "icons/svg/book.svg",
  system: { quantity: 3, cost: 10, weightCoins: 20, weightSlots: 1 },
};

/** An actor's token has the actor's id, with "token" in place of "actor". */
function placed(actor: (typeof ACTORS)[keyof typeof ACTORS], column: number, row: number): Data {
  return token(actor._id.replace("actor", "token"), actor, column, row);
}

const spells = Object.values(SPELLS).map((spell) => ({ ...spell, folder: SPELL_FOLDER }));

export default {
  id: "dolmenwood",
  title: "Dolmenwood: The Sunken Causeway",
  hint:
    "Open Odo Quillfeather's sheet, and drag the Ferryman's Daybook onto it from the Items tab of the sidebar. " +
    "On the sheet's Magic tab, click Learn beside Heron's Patience, and Begin. " +
    "Then play as the Gamemaster: on the same tab, click Grant downtime, and then Finish.",
  system: "dolmenwood",
  generation: 13,
  // The real system's dungeon tracker would cover the GM's toolbar.
  settings: { "dolmenwood.showDungeonTracker": false },
  users: [
    { _id: "userGamemaster01", name: "Gamemaster", role: 4 },
    { _id: PLAYER, name: "Player", role: 1, character: odo._id },
    { _id: GUEST, name: "Guest", role: 1 },
  ],
  actors: Object.values(ACTORS),
  folders: [{ _id: SPELL_FOLDER, name: "Spells", type: "Item" }],
  items: [...Object.values(BOOKS), EMPTY_JOURNAL, HOLY_SPELL, ...spells].map((item) => ({
    ...item,
    ownership: { default: OBSERVER },
  })),
  scenes: [
    scene("sceneCauseway001", "The Sunken Causeway", [
      placed(odo, 1, 2),
      placed(bramwell, 4, 2),
      placed(hazel, 4, 4),
      placed(sedge, 1, 0),
      placed(dapple, 1, 4),
      placed(lurker, 7, 3),
    ]),
  ],
} satisfies World;
