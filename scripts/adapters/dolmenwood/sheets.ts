import type { Mount } from "../adapter";

const SKIN = "scriptorium-in-dolmenwood";

export const actorSheet: Mount = {
  hook: "renderDolmenSheet",
  place(root, panel) {
    panel.classList.add(SKIN);
    const tab = root.querySelector(".tab-magic");
    // Those who cast no arcane spells have no arcane pane on show, and may still carry books.
    const hidden = tab?.querySelector('.magic-tabs [data-tab="arcane"].disabled');
    // The sheet restores its scrolling by child index, so ours comes last.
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
