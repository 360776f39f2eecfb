import AxeBuilder from "@axe-core/playwright";
import { act, button, cards, dialog } from "../play.ts";
import { expect, rig, test } from "../table.ts";
import { giveScript, knownSpells, ODILE, openMagic, WREN } from "./play.ts";

test("the whole loop can be played by keyboard, and focus is never lost", async ({ openTable }) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  await giveScript(page, WREN, "Thimble Spark");
  const { panel } = await openMagic(page, WREN);
  const { keyboard } = page;
  const [meditate, learn] = [button(panel, "Meditate"), button(panel, "Learn Thimble Spark")];
  const press = async (key, focused) => {
    await keyboard.press(key);
    await expect(focused).toBeFocused();
  };
  await button(panel, "Pass time").focus();
  await press("Tab", panel.getByLabel("Want Thimble Spark"));
  await press("Tab", panel.getByRole("link", { name: "Thimble Spark" }));
  await press("Tab", learn);
  await expect(learn).toHaveAccessibleDescription("Meditate first, to become Semi-Conscious.");
  for (let stop = 0; stop < 3; stop++) await keyboard.press("Shift+Tab");
  await press("Shift+Tab", meditate);
  await press("Enter", button(dialog(page), "Meditate"));
  await press("Escape", meditate);

  await rig(page, [5, 14, 12, 2]);
  await press("Space", button(dialog(page), "Meditate"));
  await keyboard.press("Enter");
  await expect(panel).toContainText("Waiting");
  await expect(meditate).toBeFocused();

  const card = cards(page).last();
  await button(card, "Wait and meditate").focus();
  await press("Enter", dialog(page).locator("[type=submit]"));
  await press("Escape", button(card, "Wait and meditate"));
  await press("Shift+Enter", button(card, "Learn Thimble Spark"));
  await press("Enter", button(dialog(page), "Learn"));
  await keyboard.press("Enter");
  await expect(card).toContainText("Unlocked!");
  expect(await knownSpells(page, WREN)).toEqual(["Thimble Spark"]);
});

test("axe finds nothing serious in the panel, the dialog or the cards, in light or dark", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "newera", generation: 13 })).join("Gamemaster");
  const script = await giveScript(page, ODILE, "Thimble Spark");
  await rig(page, [1, 5, 20, 3, 9, 19]);
  for (let tries = 0; tries < 3; tries++)
    await act(page, ODILE, { type: "meditate", ability: "intelligence", override: true });
  await act(page, ODILE, { type: "learn", script });
  const { sheet, panel } = await openMagic(page, ODILE);
  await expect(cards(page)).toHaveCount(4);

  const expectClean = async (selector) => {
    for (const theme of ["dark", "light"]) {
      await expect(page.locator("body")).toHaveClass(new RegExp(`theme-${theme}`));
      const { violations, passes } = await new AxeBuilder({ page })
        .include(selector)
        .setLegacyMode()
        .analyze();
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      const found = serious.flatMap(({ id, nodes }) =>
        nodes.map(({ html, any }) => `${id}: ${html} ${any[0]?.message}`),
      );
      expect.soft(found, `${selector}, ${theme}`).toEqual([]);
      expect(passes.map(({ id }) => id)).toContain("button-name");
      await page.locator("#toolbar [aria-pressed]").dispatchEvent("click");
    }
  };
  await expect(panel).toContainText("Semi-Conscious");
  await expectClean(".scriptorium");

  await sheet.locator(".scriptorium-open").click();
  const window = page.locator(".scriptorium-window");
  await expect(window).toContainText("Semi-Conscious");
  await expectClean(".scriptorium-window .scriptorium");
  await button(window, "Meditate").click();
  await expect(dialog(page)).toContainText("Chance of success");
  await expectClean(".scriptorium-dialog");
});
