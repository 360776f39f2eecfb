import { h, icon } from "../apps/dom";
import { t } from "../apps/localize";
import { activateEnrichedLinks } from "../apps/text-editor";
import { game } from "../core/game";
import { canvas } from "./canvas";
import { ChatLog } from "./chat-log";
import { CombatTracker } from "./combat-tracker";
import { ActorDirectory, ItemDirectory } from "./directory";
import { activateDismissKey } from "./dismiss";
import { ui } from "./registry";
import { Sidebar } from "./sidebar";
import { toolbar } from "./toolbar";
import { activateTooltips } from "./tooltips";

export { canvas, ui };

function hint(text: string): HTMLElement {
  const summary = h("summary", {}, icon("fa-solid fa-lightbulb"), t("TABLE.HowToPlay"));
  return h("details", { id: "hint", open: true }, summary, h("p", {}, text));
}

/** Lays out the page, with an empty element in the place of each panel, and then renders the panels. */
export async function renderInterface(): Promise<void> {
  const { world } = game;
  document.body.classList.add("vtt", "game", `system-${game.system.id}`);
  document.body.prepend(
    h(
      "div",
      { id: "interface" },
      toolbar(),
      h(
        "aside",
        { id: "ui-left", "aria-label": t("TABLE.Sidebar") },
        h("div", { id: "sidebar" }),
        world.hint && hint(world.hint),
      ),
      h("main", { id: "board" }, canvas.element, h("p", {}, t("TABLE.TokenHelp"))),
      h("aside", { id: "ui-right", "aria-label": t("TABLE.Chat") }, h("div", { id: "chat" })),
    ),
    ui.notifications.element,
  );
  activateTooltips();
  activateDismissKey();
  activateEnrichedLinks();

  const panels = {
    sidebar: new Sidebar(),
    actors: new ActorDirectory({ id: "actors" }),
    items: new ItemDirectory({ id: "items" }),
    chat: new ChatLog(),
    combat: new CombatTracker(),
  };
  Object.assign(ui, panels);
  for (const panel of Object.values(panels)) await panel.render(true);
  canvas.draw();
}
