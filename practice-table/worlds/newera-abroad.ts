/** A second NewEra world. It has no spells, so whatever is learned here came through the library. */

import type { World } from "../protocol.ts";
import { PLAYER, scene, token } from "./common.ts";
import { wren } from "./newera.ts";

const tamsin = { ...wren, _id: "actorTamsin00001", name: "Tamsin Reed" };

export default {
  id: "newera-abroad",
  title: "NewEra: The Far Harbour",
  hint:
    "This world has no spells. As the Gamemaster of The Reading Room, open Spell library from the Items tab, drag the Spells folder onto it, " +
    "and click Pair with the invitation from Share, above. Then click Worlds and Invite, and pair here with that invitation. " +
    "Choose Thimble Spark and give it to Tamsin Reed. On her sheet's Magic tab, click Meditate and then Learn.",
  system: "newera-sol366",
  generation: 12,
  users: [
    { _id: "userGamemaster01", name: "Gamemaster", role: 4 },
    { _id: PLAYER, name: "Player", role: 1, character: tamsin._id },
  ],
  actors: [tamsin],
  items: [],
  scenes: [scene("sceneHarbour0001", "The Far Harbour", [token("tokenTamsin00001", tamsin, 2, 3)])],
} satisfies World;
