/** The GM's commands for the entry in the preview. */

import type { Integration } from "../../../contracts/integration";
import type { Handlers } from "../../../ui/buttons";
import { askReach } from "../items";
import { conceal, reveal } from "../revealing";
import type { Held } from "../store";
import { amendOne, saving } from "../store";
import { pairedWith } from "../sync";
import { setTrust } from "../trust";
import { confirmed } from "./amending";
import { edit } from "./editing";
import { give } from "./giving";
import { nameOf } from "./names";

/** `drawn` gives the entry on show. The selection may move on while a dialog is open, so each asks once. */
export function entryButtons(integration: Integration | undefined, drawn: () => Held): Handlers {
  const trust = async (id: string, trusted: boolean) => {
    const source = drawn().holding.sources.find((source) => source.id === id);
    if (!source || (trusted && !(await confirmed("Trust", { name: source.name })))) return;
    await setTrust(source, trusted);
  };
  return {
    give: () => integration && give(integration, drawn().id),
    edit: () => edit(integration, drawn().id),
    reveal: (wanted) => (wanted === "true" ? reveal : conceal)([drawn().id]),
    trust: (id) => trust(id, true),
    distrust: (id) => trust(id, false),
    async remove() {
      const held = drawn();
      const reach = await askReach(held);
      if (!reach) return;
      const topic = reach === "here" || !held.holding.base || !pairedWith() ? "Remove" : "RemoveEverywhere";
      if (await confirmed(topic, { name: nameOf(held) })) {
        await amendOne(held.id, saving({ shown: held.content, content: null, reach }));
      }
    },
    async publish() {
      const held = drawn();
      if (await confirmed("Publish", { name: nameOf(held) })) await amendOne(held.id, "publish");
    },
    async rejoin() {
      const held = drawn();
      if (await confirmed("Rejoin", { name: nameOf(held) })) await amendOne(held.id, "rejoin");
    },
  };
}
