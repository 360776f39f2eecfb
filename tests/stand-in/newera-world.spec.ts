/** Runs on the sample system and on the real one, which keeps the sample honest. */

import { expect, test } from "../table.ts";

async function openSheet(page, name, tab, left = 0) {
  const id = await page.evaluate(
    ([name, left]) => game.actors.getName(name).sheet.render(true, { left, top: 0 }).id,
    [name, left],
  );
  const sheet = page.locator(`[id="${id}"]`);
  await sheet.locator(`nav.sheet-tabs a.item[data-tab="${tab}"]`).click();
  return sheet;
}

const energyOf = (page, name) => page.evaluate((name) => game.actors.getName(name).system.energy.value, name);

test("levels and modifiers are derived from the stored data", async ({ openTable }) => {
  const page = await (await openTable({ world: "newera", module: false })).join("Player");
  const derived = await page.evaluate(() =>
    ["Wren Ashdown", "Odile Varga"].map((name) => {
      const actor = game.actors.getName(name);
      const { level, abilities, magic } = actor.system;
      return [level, actor.getClassLevel("scholar"), abilities.intelligence.mod, magic.psionic.mod];
    }),
  );
  expect(derived).toEqual([
    [3, 3, 3, 3],
    [9, 9, 4, 8],
  ]);
});

test("casting spends energy, and a night's rest brings it back", async ({ openTable }) => {
  const page = await (await openTable({ world: "newera", module: false })).join("Player");
  const sheet = await openSheet(page, "Odile Varga", "magic");
  await sheet.locator("tr.inventory-entry-magic:visible").getByText("Steady Hover").click();
  await page.locator("#cast").click();
  await expect.poll(() => energyOf(page, "Odile Varga")).toBe(67);

  await page.evaluate(() => game.actors.getName("Odile Varga").rest("8", false));
  await expect.poll(() => energyOf(page, "Odile Varga")).toBe(70);
});

test("a character with no caster level cannot cast a known spell", async ({ openTable }) => {
  const page = await (await openTable({ world: "newera", module: false })).join("Player");
  await page.evaluate(async () => {
    const spell = game.items.getName("Thimble Spark").toObject();
    await game.actors.getName("Wren Ashdown").createEmbeddedDocuments("Item", [spell]);
  });
  const sheet = await openSheet(page, "Wren Ashdown", "magic");
  await sheet.locator("tr.inventory-entry-magic:visible").getByText("Thimble Spark", { exact: true }).click();
  await expect(page.locator(".notification.error")).toContainText("Wren Ashdown");
  await expect(page.locator("#cast")).toHaveCount(0);
});

test("the old Learn a Spell action rolls into the chat", async ({ openTable }) => {
  const page = await (await openTable({ world: "newera", module: false })).join("Player");
  const sheet = await openSheet(page, "Odile Varga", "actions");
  await sheet.locator('.action-icon [data-tooltip="Learn a Spell"]').click();
  await expect(sheet.locator("#selectedAction .action-name")).toHaveText("Learn a Spell");
  await sheet.locator('.newera-roll-button[data-label="Meditate"]').click();
  await expect
    .poll(() => page.evaluate(() => game.messages.contents.at(-1)?.flavor))
    .toBe("Meditation check");
});

test("gear dragged to another actor stacks by catalogue id, whatever its name", async ({ openTable }) => {
  const page = await (await openTable({ world: "newera", module: false })).join("Player");
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.evaluate(async () => {
    const blank = (
      await game.packs.get("newera-sol366.equipment").getDocument("CASPERIT00000262")
    ).toObject();
    await game.actors.getName("Travelling Chest").createEmbeddedDocuments("Item", [blank]);
    await game.actors
      .getName("Wren Ashdown")
      .createEmbeddedDocuments("Item", [{ ...blank, name: "Renamed" }]);
  });
  const wren = await openSheet(page, "Wren Ashdown", "inventory");
  const chest = await openSheet(page, "Travelling Chest", "profile", 800);
  await wren.locator("tr.inventory-entry-backpack").dragTo(chest.locator(".newera-actorsheet-scroll"));
  await expect(chest.locator("tr.inventory-entry-backpack")).toHaveText([/Spell Script x2/]);
  await expect(wren.locator("tr.inventory-entry-backpack")).toHaveCount(0);
});
