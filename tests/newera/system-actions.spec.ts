import { about, button, cards } from "../play.ts";
import { expect, test } from "../table.ts";
import { ODILE } from "./play.ts";
import { meditate, sheetAt } from "./script-steps.ts";

test("the system's Rest ends a trance, and its Learn a Spell leads to the panel", async ({ openTable }) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  await about(page, ODILE, 'void (await actor.update({ "system.energy.value": 5 }))');
  await meditate(page, ODILE);
  const sheet = await sheetAt(page, ODILE, "actions");

  await sheet.locator('.action-icon [data-tooltip="Rest for the Night"]').click();
  await sheet
    .locator("#selectedAction")
    .locator('[data-label="Sleep"], [data-action-button="Sleep"]')
    .click();
  await page.locator("#hours").fill("8");
  await page.locator('[data-button="confirm"]').click();
  await expect(cards(page).last()).toContainText("Resting ends the trance.");
  const state = "[actor.system.energy.value, api.view(actor).mind.type, api.view(actor).now]";
  expect(await about(page, ODILE, state)).toEqual([70, "awake", 9 * 3_600]);

  await sheet.locator('.action-icon [data-tooltip="Learn a Spell"]').click();
  await expect(sheet.locator("#selectedAction")).toContainText("Scriptorium runs this action.");
  await expect(sheet.locator("#selectedAction")).not.toContainText(/\b10\b/);
  const messages = await page.evaluate("game.messages.size");
  await sheet.locator('.newera-roll-button[data-label="Meditate"]').click();
  await expect(button(page.locator(".scriptorium-window"), "Meditate")).toBeEnabled();
  expect(await page.evaluate("game.messages.size")).toBe(messages);
});
