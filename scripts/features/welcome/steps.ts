/** What a new GM does first, in steps that tick themselves off. */

import { entriesOf } from "../../base/module";
import { ifReadable } from "../../base/refused";
import { say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import { readLog } from "../../engine/log/entries";
import { worldPack } from "../../foundry/packs";
import { render } from "../../ui/templates";
import { PACK } from "../library/store/holdings";

/** Gives the function that draws them. Their buttons are `paste`, `import` and `new`, as in the Library window. */
export function firstSteps(integration: Integration): () => Promise<string> {
  return () => {
    const steps = entriesOf(stepsDone(integration)).map(([name, done]) => ({
      done,
      title: say(`Welcome.${name}.Title`),
      text: say(`Welcome.${name}.Text`),
      buttons: name === "spells",
    }));
    return render("welcome", { steps });
  };
}

export function stepsDone({ adapter, libraryMapping }: Integration) {
  const characters = game.actors.filter((actor) => adapter.isCharacter(actor));
  const isHolder = (item: Item) => ifReadable(() => libraryMapping.holder(item)) !== undefined;
  return {
    // The library's compendium has a header besides its entries.
    spells: (worldPack(PACK)?.index.size ?? 0) > 1,
    character: characters.length > 0,
    giving: characters.some((actor) => actor.items.some(isHolder)),
    learning: characters.some((actor) =>
      ifReadable(() => readLog(actor))?.some(({ lines, rolls }) => lines.length + rolls.length > 0),
    ),
  };
}
