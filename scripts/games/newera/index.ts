import type { NeweraAdapter } from "../../adapters/adapter";
import { installHandingOver } from "../../handing-over";
import type { Game } from "../game";
import { character, references } from "./character";
import { dialog } from "./dialogs";
import { installInscribing, isScript, scriptData } from "./inscribing";
import { panel } from "./panel";
import { installReactions } from "./reactions";
import { installScriptPanel } from "./script-panel";
import { clockKept, house, houseSettings } from "./settings";
import { installShownScripts } from "./shown-scripts";
import { installNameGuard } from "./sight";
import { stocking } from "./stocking";
import { writes } from "./writes";

export interface NeweraGame extends Game<"newera"> {
  adapter: NeweraAdapter;
}

export function newera(adapter: NeweraAdapter): NeweraGame {
  const rules: NeweraGame = {
    ruleset: "newera",
    adapter,
    clockKept,
    settings: Object.values(houseSettings),
    house,
    references,
    character: (actor, command, named) => character(adapter, actor, command, named),
    writes: (actor, record, named) => writes(adapter, actor, record, named),
    panel: (actor) => panel(rules, actor),
    dialog: (actor, command) => dialog(rules, actor, command),
    scriptData: (spell) => scriptData(adapter, spell),
    stocking: stocking(adapter),
    moveClock: (seconds) => game.time.advance(seconds),
    install() {
      installInscribing(adapter);
      installScriptPanel(rules);
      installNameGuard(adapter);
      installHandingOver(rules, isScript);
      installShownScripts(rules);
      installReactions(rules);
    },
  };
  return rules;
}
