import { field } from "../../../adapters/fields";
import { say } from "../../../base/words";
import { onRenderSheet } from "../../../foundry/sheets";
import type { Mount } from "../../../ui/mounting";
import type { NeweraAdapter } from "../adapter";

const SKIN = "scriptorium-in-newera";

export const actorSheet: Mount = {
  hook: "renderNewEraActorSheet",
  place(root, panel) {
    panel.classList.add(SKIN);
    root.querySelector('.sheet-body > .tab[data-tab="magic"] > .newera-itemsheet-properties')?.after(panel);
  },
  isReduced: (actor) => Boolean(field(actor, "system.defeated")),
};

export const itemSheet: Mount = {
  hook: "renderNewEraItemSheet",
  place(root, panel) {
    panel.classList.add(SKIN);
    root.querySelector('.sheet-body > .tab[data-tab="properties"]')?.prepend(panel);
  },
};

/** The Actions tab's "Learn a Spell" describes an older rule, and its button only posts a die. */
export const redirectLearning: NeweraAdapter["redirectLearning"] = (open) => {
  onRenderSheet<Actor>(actorSheet.hook, (sheet, root) => {
    const old = root.querySelector('.newera-roll-button[data-caption="Meditation check"]');
    if (!old) return;

    const paragraphs = [...(old.closest(".action-detail")?.querySelectorAll("p") ?? [])];
    paragraphs.shift()?.replaceChildren(say("NewEra.OldAction"));
    for (const outdated of paragraphs) outdated.remove();

    // A copy looks the same and has none of the system's listeners.
    const ours = old.cloneNode(true);
    ours.addEventListener("click", () => open(sheet.document));
    old.replaceWith(ours);
  });
};
