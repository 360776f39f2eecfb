import { readPackage } from "../../practice-table/server/packages.ts";
import { BUILD, serve } from "../../practice-table/server/serve.ts";
import { Session } from "../../practice-table/server/session.ts";
import { worlds } from "../../practice-table/worlds/index.ts";
import { expect, test } from "../table.ts";

test("the demo's toolbar fits a window 1280 pixels wide, at its fullest", async ({ page }) => {
  const sessions = worlds.map(async (world) => {
    const system = await readPackage("system", `${BUILD}/systems/${world.system}`);
    return new Session(world, `/${world.id}`, system, []);
  });
  const server = await serve(await Promise.all(sessions));
  try {
    await page.setViewportSize({ width: 1280, height: 720 });
    for (const { id } of worlds) {
      await page.goto(`${server.origin}/${id}/?user=Gamemaster`);
      await page.getByRole("button", { name: "Start combat" }).click();
      await expect(page.locator("#combat-status")).toContainText("In combat");
      await expect(page.getByLabel("Play as")).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole("button", { name: "Light theme" })).toBeInViewport({ ratio: 1 });
    }
  } finally {
    await server.close();
  }
});
