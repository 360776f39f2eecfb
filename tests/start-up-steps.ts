import type { Page, Response } from "@playwright/test";
import type { Table } from "../practice-table/drive.ts";

const FOLDER = "/modules/scriptorium/";

/** By path, each of the module's files that a player has loaded once their own panel is drawn, and they have done `more`. */
export async function downloads(table: Table, more?: (page: Page) => unknown): Promise<Map<string, Buffer>> {
  const responses: Response[] = [];
  const page = await table.join("Player", (page) => page.on("response", (one) => responses.push(one)));
  await page.evaluate("void game.user.character.sheet.render(true)");
  await page.locator(".scriptorium-panel button").first().waitFor({ state: "attached" });

  await more?.(page);

  const files = new Map<string, Buffer>();
  for (const response of responses) {
    const [, path] = response.url().split(FOLDER);
    if (path) files.set(path, await response.body());
  }
  await page.context().close();
  return files;
}
