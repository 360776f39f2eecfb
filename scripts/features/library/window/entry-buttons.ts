/** The GM's commands for the entry in the preview, or for all that are chosen. */

import type { Integration } from "../../../contracts/integration";
import { requireIntegration } from "../../../engine/current";
import type { Handlers } from "../../../ui/buttons";
import { askReach } from "../items";
import { editEntry } from "../items/drafts";
import { exportLibrary } from "../items/exporting";
import { conceal, reveal } from "../revealing";
import type { Held } from "../store";
import { amendOne, saving } from "../store";
import { pairedWith } from "../sync";
import { setTrust } from "../trust";
import { confirmed, current } from "./amending";
import { bind, give } from "./giving";
import { nameOf } from "./names";
import { tag } from "./tagging";

/** `drawn` gives the entry on show. The selection may move on while a dialog is open, so each asks once. */
export function entryButtons(
  integration: Integration | undefined,
  drawn: () => Held,
  chosen: () => string[],
): Handlers {
  const trust = async (id: string, trusted: boolean) => {
    const source = drawn().holding.sources.find((source) => source.id === id);
    if (!source || (trusted && !(await confirmed("Trust", { name: source.name })))) return;
    await setTrust(source, trusted);
  };
  return {
    give: () => give(requireIntegration(integration), chosen()),
    bind: () => bind(requireIntegration(integration), chosen()),
    tag: () => tag(chosen()),
    "export-chosen": () => exportLibrary(chosen().map(current)),
    reveal: (wanted) => (wanted === "true" ? reveal : conceal)(chosen()),
    edit: () => editEntry(integration, current(drawn().id)),
    trust: (id) => trust(id, true),
    distrust: (id) => trust(id, false),
    async remove() {
      const held = drawn();
      const reach = await askReach(held, null);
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
