import { sheetDrops } from "../../../adapters/drops";
import type { Data } from "../../../base/module";
import type { Mount } from "../../../ui/mounting";
import type { DolmenwoodAdapter } from "../adapter";
import { stowed } from "./gear";

const SKIN = "scriptorium-in-dolmenwood";

export const actorSheet: Mount = {
  hook: "renderDolmenSheet",
  place(root, panel) {
    panel.classList.add(SKIN);
    const tab = root.querySelector(".tab-magic");
    // Those who cast no arcane spells have no arcane pane on show, and may still carry books.
    const hidden = tab?.querySelector('.magic-tabs [data-tab="arcane"].disabled');
    // The sheet restores its scrolling by child index, so ours comes last, and a style shows it first.
    (hidden ? tab : tab?.querySelector('section.magic-tab-content[data-tab="arcane"]'))?.append(panel);
  },
};

export const itemSheet: Mount = {
  hook: "renderDolmenItemSheet",
  place(root, panel) {
    panel.classList.add(SKIN);
    root.querySelector('section.item-body[data-tab="body"]')?.append(panel);
  },
};

/** The container or the list under the pointer. */
function placing(target: Element): Data {
  const container = target.closest<HTMLElement>(".container-group")?.dataset.containerId;
  if (container) return { ...stowed, "system.containerId": container };
  const list = target.closest<HTMLElement>("[data-item-list]")?.dataset.itemList;
  return { ...stowed, "system.equipped": list === "equipped" };
}

export const onItemDrop = sheetDrops({
  hooks: ["renderActorSheetV2"],
  concerns: ({ type }) => type === "Item" || type === "Spell",
  placing,
});

/** A UUID has none of the brackets with which text could break out of a link. */
const UUID = /^[\w.#-]+$/;

/** What the system's own card tells of a spell, with its link to the codex, which the chat log brings to life. */
export const spellText: DolmenwoodAdapter["spellText"] = (spell) => {
  const text = (field: string) => String(foundry.utils.getProperty(spell, `system.${field}`) ?? "");
  const codex = text("codexUuid");
  const link = UUID.test(codex)
    ? `<p>@UUID[${codex}]{${game.i18n.localize("DOLMEN.Magic.CodexLink")}}</p>`
    : "";
  return { range: text("range"), duration: text("duration"), description: text("description") + link };
};
