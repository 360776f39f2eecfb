import { openWindow, search, select, stock } from "../library/window-steps.ts";
import type { Scene } from "./scene.ts";

export const library: Scene = {
  name: "library",
  table: { world: "dolmenwood", generation: 13 },
  async play(table, shoot) {
    const page = await table.join("Gamemaster");
    if (table.real) await page.locator(".welcome-close-btn").click();
    await stock(page);
    await openWindow(page);
    await search(page).press("PageDown");
    await select(page, "Mossbound Grimoire");
    await shoot("library", page.locator(".scriptorium-window"));
  },
};
