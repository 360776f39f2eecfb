import { template } from "./config.ts";

/** The icon of each tab, by the id that is also its part's. */
export type Tabs = Record<string, string>;

export const partsOf = (tabs: Tabs, folder: string): Data => ({
  tabs: { template: template("tabs") },
  ...Object.fromEntries(
    Object.keys(tabs).map((id) => [id, { template: template(`${folder}/${id}`), scrollable: [""] }]),
  ),
});

/** Every click on a tab renders the whole sheet again. */
export function activateTabs(sheet: ApplicationV2): void {
  for (const element of sheet.element.querySelectorAll<HTMLElement>("[data-group][data-tab]")) {
    const { group = "", tab = "" } = element.dataset;
    element.classList.toggle("active", sheet.tabGroups[group] === tab);
    if (!element.matches(".tabs .item, .sub-tabs .item:not(.disabled)")) continue;
    element.addEventListener("click", () => {
      sheet.tabGroups[group] = tab;
      sheet.render();
    });
  }
}
