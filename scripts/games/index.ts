import type { Adapter } from "../adapters/adapter";
import { joined } from "../ui/joining";
import { restButton } from "../ui/resting";
import { characterFacts } from "../ui/typed-facts";
import { unlevelledSpells } from "../ui/unlevelled";
import { dolmenwood } from "./dolmenwood";
import type { Game } from "./game";
import { newera } from "./newera";

export function gameFor(adapter: Adapter): Game {
  const rules: Game = adapter.ruleset === "newera" ? newera(adapter) : dolmenwood(adapter);
  const { panel } = rules;
  // The panel makes up for what the system lacks.
  rules.panel = (actor) =>
    joined([
      panel(actor),
      unlevelledSpells(adapter, actor),
      restButton(rules, actor),
      characterFacts(adapter, actor),
    ]);
  return rules;
}
