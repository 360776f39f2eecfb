import type { SystemAdapter } from "../adapters/adapter";
import { documentAt } from "../foundry/documents";
import { complete } from "../spells/identifying";
import type { PanelContent } from "./panel";
import { render } from "./templates";

/** The part of a panel that asks for the level of each known spell that has none. */
export function unlevelledSpells(adapter: SystemAdapter, actor: Actor): PanelContent {
  return {
    async draw() {
      const spells = actor.items.filter((item) => adapter.isSpell(item) && adapter.typed.lacksLevel(item));
      const rows = spells.map(({ uuid, name }) => ({ uuid, name }));
      return actor.isOwner && rows.length > 0 ? render("unlevelled", { rows }) : "";
    },
    buttons: { complete: async (uuid) => complete(adapter, (await documentAt(uuid)) as Item) },
  };
}
