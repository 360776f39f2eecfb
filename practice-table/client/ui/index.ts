import { h, icon } from "../apps/dom";
import { t } from "../apps/localize";
import { activateEnrichedLinks } from "../apps/text-editor";
import { CONFIG } from "../core/config";
import { game } from "../core/game";
import { Hooks } from "../core/hooks";
import { canvas } from "./canvas";
import { ChatLog } from "./chat-log";
import { CombatStatus } from "./combat-status";
import type { CombatTracker } from "./combat-tracker";
import { CompendiumDirectory } from "./compendium";
import { ActorDirectory, ItemDirectory } from "./directory";
import { activateKeyboard } from "./keyboard";
import { ui } from "./registry";
import { Sidebar } from "./sidebar";
import { toolbar } from "./toolbar";
import { activateTooltips } from "./tooltips";

export { canvas, ui };

function hint(text: string): HTMLElement {
  const summary = h("summary", {}, icon("fa-solid fa-lightbulb"), t("TABLE.HowToPlay"));
  return h("details", { id: "hint", open: true }, summary, h("p", {}, text));
}

/** The table has no macros, but systems place widgets of their own by these elements. */
function hotbar(): HTMLElement {
  return h("div", { id: "hotbar" }, h("div", { id: "action-bar" }));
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
      h("main", { id: "board" }, canvas.element, h("p", {}, t("TABLE.TokenHelp")), hotbar()),
      h("aside", { id: "ui-right", "aria-label": t("TABLE.Chat") }, h("div", { id: "chat" })),
    ),
    ui.notifications.element,
  );
  activateTooltips();
  activateKeyboard(window);
  Hooks.on("openDetachedWindow", (_: string, view: Window) => activateKeyboard(view));
  activateEnrichedLinks();

  const panels = {
    sidebar: new Sidebar(),
    actors: new ActorDirectory({ id: "actors" }),
    items: new ItemDirectory({ id: "items" }),
    compendium: new CompendiumDirectory(),
    chat: new ChatLog(),
    combat: new (CONFIG.ui.combat as typeof CombatTracker)(),
  };
  Object.assign(ui, panels);
  for (const panel of [...Object.values(panels), new CombatStatus()]) await panel.render(true);
  canvas.draw();
}
