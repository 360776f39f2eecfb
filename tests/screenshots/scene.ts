import type { Locator, Page } from "@playwright/test";
import type { Table, TableOptions } from "../../practice-table/drive.ts";

export interface Scene {
  name: string;
  table: TableOptions;
  play(table: Table, shoot: (picture: string, subject: Page | Locator) => Promise<unknown>): Promise<void>;
}
