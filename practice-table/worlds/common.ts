/** What the sample worlds share: their users' ids, and a scene with tokens. */

import { DOCUMENT_OWNERSHIP_LEVELS } from "../common/constants.ts";
import type { Data } from "../protocol.ts";

export const { NONE, OBSERVER, OWNER } = DOCUMENT_OWNERSHIP_LEVELS;

export const PLAYER = "userPlayer000001";
export const GUEST = "userGuest0000001";

const GRID = 100;

interface Placeable {
  _id: string;
  name: string;
  img: string;
  prototypeToken: Data;
}

export function token(_id: string, actor: Placeable, column: number, row: number): Data {
  const { name, img, prototypeToken } = actor;
  return {
    ...prototypeToken,
    _id,
    name,
    actorId: actor._id,
    texture: { src: img },
    x: column * GRID,
    y: row * GRID,
  };
}

export function scene(_id: string, name: string, tokens: Data[]): Data {
  return {
    _id,
    name,
    active: true,
    width: 9 * GRID,
    height: 7 * GRID,
    padding: 0,
    grid: { size: GRID },
    tokens,
  };
}
