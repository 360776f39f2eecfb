/** `api.library`. */

import { coreReady } from "../core";
import type { Game } from "../games/game";
import { addItems, readEntry, summary } from "./items";
import { allHeld, openLibrary } from "./store";
import { pair, syncNow } from "./sync";

export function libraryApi(rules: () => Game | undefined) {
  return Object.freeze({
    add: (items: Item | Iterable<Item>) => addItems(rules(), items),

    async list() {
      await coreReady();
      await openLibrary();
      return allHeld().flatMap(({ id, content }) => {
        const entry = readEntry(content);
        if (!entry) return [];
        const { kind, name, spells } = summary(entry);
        return { id, kind, name, spellKeys: spells.map(({ key }) => key) };
      });
    },

    pair: (url: string, code: string) => pair(url, code),

    sync: () => syncNow(),
  });
}
