/** A book of random spells, for treasure. */

import { refusal, reporting } from "../../../base/refused";
import { say } from "../../../base/words";
import { coreReady } from "../../../core";
import { sourceField, sourceLoader } from "../../../features/picker";
import { addItemDirectoryButton } from "../../../foundry/directories";
import type { Entered } from "../../../foundry/forms";
import { ask } from "../../../ui/dialog";
import { render } from "../../../ui/templates";
import type { DolmenwoodIntegration } from "../adapter";
import { dolmenwoodCore } from "../core";
import { RANKS } from "../facts";
import { offeredSpell, spellOf } from "../spells";
import { asWriting, writingFields } from "./fields";
import { bookItem, type Contents, makeBook, unusedName } from "./making";

const ICON = "fa-solid fa-dice";
const MOST_OF_A_RANK = 20;

interface Wish extends Omit<Contents, "spells"> {
  source: string;
  /** The rank of each spell wanted. */
  ranks: number[];
}

function read(form: Entered): Wish {
  const text = (name: string) => String(form[name] ?? "");
  const count = (rank: number) => Math.min(Number(text(`rank${rank}`)), MOST_OF_A_RANK);
  return {
    name: text("name") || unusedName(),
    language: text("language"),
    writing: asWriting(text("writing")),
    source: text("source"),
    ranks: RANKS.flatMap((rank) => Array.from({ length: count(rank) }, () => rank)),
  };
}

/** Gives the same spells for the same wish, so the book that is made is the one that was shown. */
function roller(integration: DolmenwoodIntegration): (wish: Wish) => Promise<Contents> {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const load = sourceLoader(integration);
  return async ({ source, ranks, ...cover }) => {
    if (ranks.length === 0) throw refusal("no-spells");
    const spells = await load(source);
    const rolled = dolmenwoodCore.rollHoard({ spells: spells.map(offeredSpell), ranks, seed });
    return {
      ...cover,
      spells: rolled.flatMap(({ key }) => spells.find((one) => one.key === key)?.item() ?? []),
    };
  };
}

async function makeRandomBook(integration: DolmenwoodIntegration): Promise<void> {
  const { adapter } = integration;
  await coreReady();
  const roll = roller(integration);
  const wish = await ask("random-book", {
    title: say("Dolmenwood.Book.Random"),
    icon: ICON,
    submit: say("Dolmenwood.Book.Create"),
    width: 440,
    template: "dolmenwood/random-book",
    context: {
      ...writingFields({ language: "", writing: "plain" }),
      name: unusedName(),
      source: await sourceField(integration),
      ranks: RANKS.map((rank) => ({ rank, count: rank === 1 ? 1 : 0, max: MOST_OF_A_RANK })),
    },
    read,
    async preview(wish) {
      const contents = await roll(wish);
      // Refuses more spells than a book holds.
      bookItem(adapter, contents);
      return render("dolmenwood/random-spells", {
        spells: contents.spells.map((item) => spellOf(adapter, item)),
      });
    },
  });
  if (wish) await makeBook(adapter, await roll(wish));
}

export function installRandomBooks(integration: DolmenwoodIntegration): void {
  addItemDirectoryButton({
    label: "SCRIPTORIUM.Dolmenwood.Book.Random",
    icon: ICON,
    shown: () => game.user.isGM,
    click: () => reporting(() => makeRandomBook(integration)),
  });
}
