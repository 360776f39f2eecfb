/** A book of random spells, for treasure. */

import { refusal, reporting } from "../../../base/refused";
import { say } from "../../../base/words";
import { coreReady } from "../../../core";
import { addItemDirectoryButton } from "../../../foundry/directories";
import type { Entered } from "../../../foundry/forms";
import { ask } from "../../../ui/dialog";
import { render } from "../../../ui/templates";
import type { DolmenwoodAdapter } from "../adapter";
import { dolmenwoodCore } from "../core";
import { RANKS } from "../facts";
import { shelfItems, shelves } from "../shelves";
import { spellOf } from "../spells";
import { asWriting, writingFields } from "./fields";
import { bookItem, type Contents, makeBook, unusedName } from "./making";

const ICON = "fa-solid fa-dice";
const MOST_OF_A_RANK = 20;

interface Wish extends Omit<Contents, "spells"> {
  shelf: string;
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
    shelf: text("shelf"),
    ranks: RANKS.flatMap((rank) => Array.from({ length: count(rank) }, () => rank)),
  };
}

/** Gives the same spells for the same wish, so the book that is made is the one that was shown. */
function roller(adapter: DolmenwoodAdapter): (wish: Wish) => Promise<Contents> {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const loaded = new Map<string, Item[]>();
  return async ({ shelf, ranks, ...cover }) => {
    if (ranks.length === 0) throw refusal("no-spells");
    const items =
      loaded.get(shelf) ??
      (await shelfItems(shelf)).filter((item) => adapter.isSpell(item) && !adapter.typed.lacksLevel(item));
    loaded.set(shelf, items);
    const spells = items.map((item) => spellOf(adapter, item));
    const rolled = dolmenwoodCore.rollHoard({ spells, ranks, seed });
    return {
      ...cover,
      spells: rolled.flatMap(({ key }) => items[spells.findIndex((one) => one.key === key)] ?? []),
    };
  };
}

async function makeRandomBook(adapter: DolmenwoodAdapter): Promise<void> {
  await coreReady();
  if (shelves().length === 0) throw refusal("no-shelves");
  const roll = roller(adapter);
  const wish = await ask("random-book", {
    title: say("Dolmenwood.Book.Random"),
    icon: ICON,
    submit: say("Dolmenwood.Book.Create"),
    width: 440,
    template: "dolmenwood/random-book",
    context: {
      ...writingFields({ language: "", writing: "plain" }),
      name: unusedName(),
      shelves: shelves(),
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

export function installRandomBooks(adapter: DolmenwoodAdapter): void {
  addItemDirectoryButton({
    label: "SCRIPTORIUM.Dolmenwood.Book.Random",
    icon: ICON,
    shown: () => game.user.isGM,
    click: () => reporting(() => makeRandomBook(adapter)),
  });
}
