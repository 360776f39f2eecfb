import type { DolmenwoodAdapter } from "../../adapters/adapter";
import type { Game } from "../game";
import { bookData, installBooks } from "./books";
import { mergeEdit } from "./books/merging";
import { installCasting } from "./casting";
import { character, references } from "./character";
import { dialog } from "./dialogs";
import { installClockQuestion, moveClock } from "./downtime";
import { listedSpells } from "./listed";
import { luggage } from "./luggage";
import { panel } from "./panel";
import { installReadyNotice } from "./ready-notice";
import { clockKept, enforcement, house, houseSettings } from "./settings";
import { stocking } from "./stocking";
import { appendix, writes } from "./writes";

export interface DolmenwoodGame extends Game<"dolmenwood"> {
  adapter: DolmenwoodAdapter;
}

export function dolmenwood(adapter: DolmenwoodAdapter): DolmenwoodGame {
  const rules: DolmenwoodGame = {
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
    panel: (actor) => panel(rules, actor),
    dialog: (actor, command) => dialog(rules, actor, command),
    bookData: (contents) => bookData(adapter, contents),
    stocking: stocking(adapter),
    luggage: luggage(adapter),
    moveClock,
    install() {
      installCasting(rules);
      installBooks(rules);
      installClockQuestion(rules);
      installReadyNotice(rules);
    },
  };
  return rules;
}
