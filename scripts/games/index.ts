import type { Adapter } from "../adapters/adapter";
import { dolmenwood } from "./dolmenwood";
import type { Game } from "./game";
import { newera } from "./newera";

export function gameFor(adapter: Adapter): Game {
  return adapter.ruleset === "newera" ? newera(adapter) : dolmenwood(adapter);
}
