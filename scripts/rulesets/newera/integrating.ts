/** Joins the rules to an adapter. */

import { onDemand } from "../../base/on-demand";
import { installHandingOver } from "../../engine/handing-over";
import type { NeweraAdapter, NeweraIntegration } from "./adapter";
import { installBooks } from "./books";
import { character, references } from "./character";
import { dialog } from "./dialogs";
import { installInscribing, isBook, isScript, scriptData } from "./inscribing";
import { libraryMapping } from "./library";
import { panel } from "./panel";
import { plan } from "./planning";
import { installReactions } from "./reactions";
import { readableSpells } from "./reading";
import { installScriptPanel } from "./script-panel";
import { clockKept, house, houseSettings } from "./settings";
import { installShownScripts } from "./shown-scripts";
import { installNameGuard } from "./sight";
import { writes } from "./writes";

export function integrate(adapter: NeweraAdapter): NeweraIntegration {
  const integration: NeweraIntegration = {
    ruleset: "newera",
    adapter,
    clockKept,
    settings: Object.values(houseSettings),
    house,
    references,
    character: (actor, command, named) => character(adapter, actor, command, named),
    writes: (actor, record, named) => writes(adapter, actor, record, named),
    panel: (actor) => panel(integration, actor),
    dialog: (actor, command) => dialog(integration, actor, command),
    scriptData: (spell) => scriptData(adapter, spell),
    plan: (actor, wanted) => plan(integration, actor, wanted),
    readableSpells: (holder) => readableSpells(integration, holder),
    libraryMapping: libraryMapping(adapter),
    moveClock: (seconds) => game.time.advance(seconds),
    overturns: (command) => (command.type === "interrupt" ? command.record : undefined),
    gmTools: async () => (await onDemand(import("./gm-tools"))).gmTools(integration),
    install() {
      installInscribing(adapter);
      installScriptPanel(integration);
      installNameGuard(adapter);
      installBooks(integration);
      installHandingOver(integration, (item) => isScript(item) || isBook(item));
      installShownScripts(integration);
      installReactions(integration);
    },
  };
  return integration;
}
