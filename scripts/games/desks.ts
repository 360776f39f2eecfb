import type { Desk } from "../desk/desk";
import type { DolmenwoodGame } from "./dolmenwood";
import { desk as dolmenwood } from "./dolmenwood/desk";
import type { Game } from "./game";
import type { NeweraGame } from "./newera";
import { desk as newera } from "./newera/desk";

/** A game's part of the GM's desk. It is apart from the game, so that no player need download it. */
export function deskFor(rules: Game): Desk {
  return rules.ruleset === "newera" ? newera(rules as NeweraGame) : dolmenwood(rules as DolmenwoodGame);
}
