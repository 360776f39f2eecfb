/** The fixture that gives each test tables of its own, and fails it on any error in a page. */
import { existsSync } from "node:fs";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { openTable, systemFolder, type Table, type TableOptions } from "../practice-table/drive.ts";

export { rig, started } from "../practice-table/drive.ts";
export { expect };

/** About as long as a person holds a button down, which is long enough for a page to change under it. */
export const PRESS_MS = 100;

const humanised = new WeakSet<object>();

/** Makes every click a press of that length, unless it gives its own. */
function clickLikeAPerson(page: Page): void {
  const locators: Locator = Object.getPrototypeOf(page.locator("html"));
  if (humanised.has(locators)) return;
  humanised.add(locators);
  const { click } = locators;
  locators.click = function (options) {
    return click.call(this, { delay: PRESS_MS, ...options });
  };
}

export const test = base.extend<{ openTable(options: TableOptions): Promise<Table> }, { systems?: string }>({
  systems: [undefined, { option: true, scope: "worker" }],

  async openTable({ browser, systems }, use) {
    const tables: Table[] = [];
    await use(async (options) => {
      const folder = options.system?.folder ?? systemFolder(options.world, systems);
      test.skip(!existsSync(folder), "SYSTEMS_DIR does not hold this system");
      const table = await openTable(browser, options, systems);
      tables.push(table);
      const join: Table["join"] = async (...given) => {
        const page = await table.join(...given);
        clickLikeAPerson(page);
        return page;
      };
      return { ...table, join };
    });
    const errors = tables.flatMap((table) => table.errors);
    for (const table of tables) await table.close();
    expect(errors, "errors in pages").toEqual([]);
  },
});
