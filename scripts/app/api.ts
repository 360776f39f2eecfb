/** What macros and other packages call. docs/api.md is its contract. */

import { registerAdapter } from "../adapters/registering";
import { asRefusal, refusal } from "../base/refused";
import { type Command, coreReady } from "../core";
import { act } from "../engine/actions/act";
import { type ActOptions, odds, view } from "../engine/actions/situation";
import { currentIntegration, requireIntegration } from "../engine/current";
import { spellKey } from "../engine/spells/keys";
import { libraryApi } from "../features/library";
import { ROLL_MODES } from "../foundry/chat";
import { reconsider } from "./installation";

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
  const integration = () => requireIntegration(currentIntegration());

  return Object.freeze({
    ready: new Promise((resolve) => Hooks.once("ready", () => resolve(undefined))).then(coreReady),

    registerAdapter(definition: unknown): void {
      registerAdapter(definition);
      reconsider();
    },

    spellKey: (spell: Item) => spellKey(integration().adapter, spell),

    scriptData(spell: Item) {
      const data = integration().scriptData?.(spell);
      if (!data) throw unsupported();
      return data;
    },

    bookData(contents: { name?: string; language?: string; spells?: Item[] }) {
      const data = integration().bookData?.(contents);
      if (!data) throw unsupported();
      return data;
    },

    async plan(actor: Actor, options?: { scripts?: string[] }) {
      await coreReady();
      const plan = integration().plan?.(actor, options?.scripts);
      if (!plan) throw unsupported();
      return plan;
    },

    library: libraryApi(currentIntegration),

    view: (actor: Actor) => view(integration(), actor),

    act: (actor: Actor, command: Command, options?: ActOptions) =>
      answer(async () => {
        const rollMode = options?.rollMode;
        if (rollMode && !ROLL_MODES.includes(rollMode)) throw refusal("bad-command", { detail: "rollMode" });
        return { record: await act(integration(), actor, command, { rollMode }) };
      }),

    odds: (actor: Actor, command: Command) =>
      answer(async () => {
        const chances = await odds(integration(), actor, command);
        if (!chances) throw refusal("secret-odds");
        return { odds: chances };
      }),
  });
}
