/** A world on a system that no adapter knows, before its GM has set Scriptorium up. */

import type { World } from "../protocol.ts";
import { GUEST, NONE, OBSERVER, OWNER, PLAYER, scene, token } from "./common.ts";

function power(_id: string, name: string, tier: number, school: string, text: string) {
  const system = { tier, school, notes: `<p>${text}</p>` };
  return { _id, name, type: "power", img: "icons/svg/aura.svg", system };
}

// biome-ignore format: a table
export const SPELLS = {
  candleStub: power("powerCandle00001", "Candle Stub", 1, "Elemental", "A fingertip burns like a candle, and does not hurt."),
  secondGuess: power("powerGuess000001", "Second Guess", 1, "Psionic", "The subject doubts the last thing that they said."),
  stickyRung: power("powerRung0000001", "Sticky Rung", 1, "Physical", "Nobody falls off the chosen ladder."),
  lateBell: power("powerBell0000002", "Late Bell", 2, "Temporal", "A sound arrives a minute after it was made."),
  chalkDoor: power("powerChalk000002", "Chalk Door", 2, "Spectral", "A door drawn on a wall can be knocked on, and is answered."),
  pocketWeather: power("powerWeather0003", "Pocket Weather", 3, "Hedge lore", "A small cloud follows the caster and rains when told to."),
};

const rope = {
  _id: "thingRope0000001",
  name: "Coil of Rope",
  type: "thing",
  img: "icons/svg/item-bag.svg",
  system: { count: 1, notes: "<p>Fifty feet, less a bit.</p>" },
};

const figure = { img: "icons/svg/mystery-man.svg", prototypeToken: { actorLink: true } };

export const ACTORS = {
  isolde: {
    ...figure,
    _id: "actorIsolde00001",
    name: "Isolde Finch",
    type: "hero",
    ownership: { default: NONE, [PLAYER]: OWNER },
    system: {
      abilities: { wits: { score: 16 }, spirit: { score: 12 } },
      level: 3,
      coins: 500,
      health: { value: 11, max: 11 },
      slots: { first: 2, second: 1 },
    },
    items: [rope],
  },
  barnaby: {
    ...figure,
    _id: "actorBarnaby0001",
    name: "Barnaby Quill",
    type: "hero",
    ownership: { default: NONE, [GUEST]: OWNER },
    system: {
      abilities: { wits: { score: 9 }, spirit: { score: 15 } },
      coins: 40,
      slots: { first: 1 },
    },
  },
  ferryman: { ...figure, _id: "actorFerryman001", name: "Ferryman", type: "extra" },
};

export default {
  id: "homebrew",
  title: "Homebrew: The Ferry House",
  hint:
    "Scriptorium does not know this game system. As the Gamemaster, choose NewEra's rules, hero, power and thing in the set-up, and save. " +
    "Open Isolde Finch's sheet, click Scriptorium in its header, and make her class Scholar. " +
    "Drag Candle Stub onto the panel from the Items tab, and give it level 1. Click Meditate and then Learn.",
  system: "plainsheet",
  generation: 12,
  users: [
    { _id: "userGamemaster01", name: "Gamemaster", role: 4 },
    { _id: PLAYER, name: "Player", role: 1, character: ACTORS.isolde._id },
    { _id: GUEST, name: "Guest", role: 1, character: ACTORS.barnaby._id },
  ],
  actors: Object.values(ACTORS),
  items: [...Object.values(SPELLS), rope].map((item) => ({ ...item, ownership: { default: OBSERVER } })),
  scenes: [
    scene("sceneFerry000001", "The Ferry House", [
      token("tokenIsolde00001", ACTORS.isolde, 2, 2),
      token("tokenBarnaby0001", ACTORS.barnaby, 2, 4),
      token("tokenFerryman001", ACTORS.ferryman, 6, 3),
    ]),
  ],
} satisfies World;
