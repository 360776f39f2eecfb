/** The fixture that gives each test tables of its own, and fails it on any error in a page. */
import { existsSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { openTable, systemFolder, type Table, type TableOptions } from "../drive.ts";

export { rig, started } from "../drive.ts";
export { expect };

export const test = base.extend<{ openTable(options: TableOptions): Promise<Table> }, { systems?: string }>({
  systems: [undefined, { option: true, scope: "worker" }],

  async openTable({ browser, systems }, use) {
    const tables: Table[] = [];
    await use(async (options) => {
      const folder = options.system?.folder ?? systemFolder(options.world, systems);
      test.skip(!existsSync(folder), "SYSTEMS_DIR does not hold this system");
      const table = await openTable(browser, options, systems);
      tables.push(table);
      return table;
    });
    const errors = tables.flatMap((table) => table.errors);
    for (const table of tables) await table.close();
    expect(errors, "errors in pages").toEqual([]);
  },
});
