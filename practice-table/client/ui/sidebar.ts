import { h, icon } from "../apps/dom";
import { t } from "../apps/localize";
import { game } from "../core/game";
import { Panel } from "./panel";
import { SettingsConfig } from "./settings-config";

const TABS = {
  actors: "fa-users",
  items: "fa-suitcase",
  combat: "fa-hand-fist",
  compendium: "fa-book-atlas",
  settings: "fa-gears",
};

function opener(app: Panel, picture: string): HTMLElement {
  return h(
    "button",
    { type: "button", class: "opener", click: () => app.render(true) },
    icon(`fa-solid fa-fw ${picture}`),
    app.title,
  );
}

function about(): HTMLElement {
  const packages = [game.system, ...game.modules].map(({ title, version }) =>
    h("li", {}, `${title} ${version}`),
  );
  return h(
    "ul",
    { class: "about" },
    h("li", {}, t("TABLE.About", { generation: game.release.generation })),
    ...packages,
  );
}

export class Sidebar extends Panel {
  static override DEFAULT_OPTIONS = { id: "sidebar", window: { frame: false } };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const contents: Record<string, HTMLElement[]> = {
      // The directories and the tracker take these elements' places when they render.
      actors: [h("div", { id: "actors" })],
      items: [h("div", { id: "items" })],
      combat: [h("div", { id: "combat" })],
      compendium: [h("div", { id: "compendium" })],
      settings: [opener(new SettingsConfig(), "fa-sliders"), about()],
    };
    const links = Object.entries(TABS).map(([tab, picture]) =>
      h(
        "button",
        { type: "button", role: "tab", "data-action": "tab", "data-group": "primary", "data-tab": tab },
        icon(`fa-solid ${picture}`),
        t(`TABLE.Tabs.${tab}`),
      ),
    );
    const panes = Object.entries(contents).map(([tab, children]) =>
      h(
        "div",
        {
          class: "tab",
          role: "tabpanel",
          "aria-label": t(`TABLE.Tabs.${tab}`),
          "data-group": "primary",
          "data-tab": tab,
        },
        ...children,
      ),
    );
    return [h("div", { id: "sidebar-tabs", role: "tablist" }, ...links), ...panes];
  }

  override async _onRender(): Promise<void> {
    this.changeTab(this.tabGroups.primary ?? "actors", "primary");
  }

  override changeTab(tab: string, group: string): void {
    super.changeTab(tab, group);
    for (const link of this.element.querySelectorAll("[role=tab]"))
      link.ariaSelected = String(link.matches(".active"));
  }
}
