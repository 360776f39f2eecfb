import type { Adapter } from "../adapters/adapter";
import type { Game } from "./game";
import { newera } from "./newera";

export function gameFor(adapter: Adapter): Game {
  return newera(adapter);
}
