/** Joins the rules to an adapter. */

import { onDemand } from "../../base/on-demand";
import { say } from "../../base/words";
import type { DolmenwoodAdapter, DolmenwoodIntegration } from "./adapter";
import { bookData, installBooks } from "./books";
import { mergeEdit } from "./books/merging";
import { installCasting } from "./casting";
import { character, references } from "./character";
import { dialog } from "./dialogs";
import { installClockQuestion, moveClock } from "./downtime";
import { libraryMapping } from "./library";
import { listedSources, listedSpells } from "./listed";
import { luggage } from "./luggage";
import { panel } from "./panel";
import { readableSpells } from "./reading";
import { installReadyNotice } from "./ready-notice";
import { clockKept, enforcement, house, houseSettings } from "./settings";
import { appendix, writes } from "./writes";

export function integrate(adapter: DolmenwoodAdapter): DolmenwoodIntegration {
  const integration: DolmenwoodIntegration = {
    ruleset: "dolmenwood",
    adapter,
    clockKept,
    settings: [...Object.values(houseSettings), enforcement, listedSpells],
    house,
    references,
    character: (actor, command, named) => character(adapter, actor, command, named),
    writes: (actor, record, named) => writes(adapter, actor, record, named),
    mergeEdit,
    appendix: (actor, record, named) => appendix(adapter, actor, record, named),
    panel: (actor) => panel(integration, actor),
    dialog: (actor, command) => dialog(integration, actor, command),
    actorTools: (actor) =>
      game.user.isGM && !actor.hasPlayerOwner
        ? [
            {
              label: say("Dolmenwood.Stock.Name"),
              run: async () => (await onDemand(import("./treasure"))).stock(integration, actor),
            },
          ]
        : [],
    bookData: (contents) => bookData(adapter, contents),
    readableSpells: (holder) => readableSpells(integration, holder),
    openSources: listedSources,
    libraryMapping: libraryMapping(adapter),
    luggage: luggage(adapter),
    moveClock,
    finalRefusals: ["settled", "no-project"],
    gmTools: async () => (await onDemand(import("./gm-tools"))).gmTools(integration),
    install() {
      installCasting(integration);
      installBooks(integration);
      installClockQuestion(integration);
      installReadyNotice(integration);
    },
  };
  return integration;
}
