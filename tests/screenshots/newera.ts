import { rig } from "../../practice-table/drive.ts";
import { giveScript, openMagic, WREN } from "../newera/play.ts";
import { button, cards, dialog, openSheet } from "../play.ts";
import type { Scene } from "./scene.ts";

export const newera: Scene = {
  name: "newera",
  table: { world: "newera" },
  async play(table, shoot) {
    const page = await table.join("Player");
    for (const spell of ["Thimble Spark", "Paper Lantern Mirage", "Count to Three"]) {
      await giveScript(page, WREN, spell);
    }
    const { panel } = await openMagic(page, WREN);
    await rig(page, [14, 9, 19]);
    await button(panel, "Meditate").click();
    await shoot("newera-dialog", page.locator(".scriptorium-window"));
    await button(dialog(page), "Meditate").click();
    await button(cards(page), "Learn Thimble Spark").click({ modifiers: ["Shift"] });
    await cards(page).nth(1).waitFor();
    await panel.getByLabel("Want Paper Lantern Mirage").check();
    await page.getByRole("tab", { name: "Items" }).click();
    await shoot("newera", page);

    const gm = await table.join("Gamemaster");
    const sheet = await openSheet(gm, "Script: Read the Dust", "Items");
    await sheet.locator(".scriptorium-box").waitFor();
    await gm.waitForLoadState("networkidle");
    await shoot("newera-script", sheet);
    await sheet.locator(".close").click();

    await button(gm.locator("#items"), "Make treasure").click();
    await dialog(gm).getByLabel("How many spells").fill("8");
    await button(dialog(gm), "Reroll line 8").waitFor();
    await shoot("treasure", gm.locator(".scriptorium-window"));
  },
};
