import { accept, grantDowntime, ODO, sit } from "../dolmenwood/learning-steps.ts";
import { about, act, button, dialog } from "../play.ts";
import type { Scene } from "./scene.ts";

export const dolmenwood: Scene = {
  name: "dolmenwood",
  table: { world: "dolmenwood" },
  async play(table, shoot) {
    const gm = await sit(table, "Gamemaster");
    const { page, sheet, panel } = gm;
    await page.setViewportSize({ width: 1600, height: 1300 });
    await act(page, ODO, { type: "adopt" });
    const loot =
      '["Mossbound Grimoire", "Ferryman\'s Daybook"].map((name) => game.items.getName(name).toObject())';
    await about(page, ODO, `void (await actor.createEmbeddedDocuments("Item", ${loot}))`);
    await act(page, ODO, { type: "add-mentor", actor: await about(page, "Mother Sedge", "actor.uuid") });

    await button(panel, "Learn Heron's Patience").first().click();
    await dialog(page).waitFor();
    await shoot("dolmenwood-learn", page.locator(".scriptorium-window"));
    await accept(page);
    await grantDowntime(gm, 1);
    await button(panel, "Memorise").click();
    await dialog(page).getByLabel("Rank 1, slot 1").selectOption("Bark Ward");
    await dialog(page).getByLabel("Rank 2, slot 1").selectOption("Bramble Latch");
    await accept(page);
    await button(panel, "Cast Bark Ward").waitFor();
    await button(panel, "Expand").click();
    await about(page, ODO, "void actor.sheet.setPosition({ top: 50, height: 1230 })");
    await page.getByRole("tab", { name: "Items" }).click();
    await sheet.locator(".window-title").hover();
    await shoot("dolmenwood", page);
  },
};
