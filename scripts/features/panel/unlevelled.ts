import type { SystemAdapter } from "../../contracts/adapter";
import { complete } from "../../engine/spells/identifying";
import { documentAt } from "../../foundry/documents";
import type { PanelContent } from "../../ui/panel";
import { render } from "../../ui/templates";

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
