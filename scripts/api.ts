/** What macros and other packages call. docs/api.md is its contract. */

import { act } from "./actions/act";
import { type ActOptions, odds, view } from "./actions/situation";
import { registerAdapter } from "./adapters";
import { type Command, coreReady } from "./core";
import { ROLL_MODES } from "./foundry/chat";
import { requireRules } from "./games/required";
import { installedGame, reconsider } from "./installation";
import { libraryApi } from "./library";
import { asRefusal, refusal } from "./refused";
import { spellKey } from "./spells/keys";

type Answer<T> = ({ ok: true } & T) | { ok: false; code: string; message: string };

async function answer<T>(work: () => Promise<T>): Promise<Answer<T>> {
  try {
    return { ok: true, ...(await work()) };
  } catch (error) {
    const { code, message } = asRefusal(error);
    return { ok: false, code, message };
  }
}

export function createApi() {
  const unsupported = () => refusal("unsupported-system", { system: game.system.title });
  const rules = () => requireRules(installedGame());

  return Object.freeze({
    ready: new Promise((resolve) => Hooks.once("ready", () => resolve(undefined))).then(coreReady),

    registerAdapter(definition: unknown): void {
      registerAdapter(definition);
      reconsider();
    },

    spellKey: (spell: Item) => spellKey(rules().adapter, spell),

    scriptData(spell: Item) {
      const data = rules().scriptData?.(spell);
      if (!data) throw unsupported();
      return data;
    },

    bookData(contents: { name?: string; language?: string; spells?: Item[] }) {
      const data = rules().bookData?.(contents);
      if (!data) throw unsupported();
      return data;
    },

    library: libraryApi(installedGame),

    view: (actor: Actor) => view(rules(), actor),

    act: (actor: Actor, command: Command, options?: ActOptions) =>
      answer(async () => {
        const rollMode = options?.rollMode;
        if (rollMode && !ROLL_MODES.includes(rollMode)) throw refusal("bad-command", { detail: "rollMode" });
        return { record: await act(rules(), actor, command, { rollMode }) };
      }),

    odds: (actor: Actor, command: Command) =>
      answer(async () => {
        const chances = await odds(rules(), actor, command);
        if (!chances) throw refusal("secret-odds");
        return { odds: chances };
      }),
  });
}
