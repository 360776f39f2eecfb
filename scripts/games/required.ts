import { refusal } from "../refused";
import type { Game } from "./game";

/** Refuses in a world that plays no game yet. */
export function requireRules(rules: Game | undefined): Game {
  if (!rules) throw refusal("not-set-up", { system: game.system.title });
  return rules;
}
