/** The unmodified NewEra system's own windows. These run only where that system is at hand. */

import { expect, test } from "../table.ts";

async function openSheet(openTable, name, user = "Player") {
  const table = await openTable({ world: "newera", module: false });
  test.skip(!table.real, "needs the real system");
  const page = await table.join(user);
  await page.locator("#actors").getByText(name).click();
  const sheet = page.getByRole("dialog", { name });
  const openTab = (tab) => sheet.locator(`nav.sheet-tabs [data-tab="${tab}"]`).click();
  return { page, sheet, openTab };
}

for (const name of ["Odile Varga", "Hedge Warlock"]) {
  test(`each tab of ${name}'s sheet shows its own page`, async ({ openTable }) => {
    const { sheet, openTab } = await openSheet(openTable, name, "Gamemaster");
    for (const tab of ["abilities", "actions", "inventory", "magic", "effects", "profile"]) {
      await openTab(tab);
      await expect(sheet.locator(".sheet-body > .tab:visible")).toHaveAttribute("data-tab", tab);
    }
  });
}

test("a hand-made spell's sheet saves an edit", async ({ openTable }) => {
  const { page } = await openSheet(openTable, "Travelling Chest", "Gamemaster");
  await page.getByRole("tab", { name: "Items" }).click();
  await page.evaluate(async () => void (await Item.create({ name: "Kettle Song", type: "Spell" })));
  await page.locator("#items").getByText("Kettle Song").click();
  const name = page.locator('.sheet.item input[name="name"]');
  await name.fill("Thimble Flare");
  await name.blur();
  await expect(page.locator("#items").getByText("Thimble Flare", { exact: true })).toBeVisible();
});

test("gear from a compendium is dropped into the backpack, and dragged into a hand", async ({
  openTable,
}) => {
  const { page, sheet, openTab } = await openSheet(openTable, "Wren Ashdown");
  await openTab("inventory");
  await page.getByRole("tab", { name: "Compendia" }).click();
  await page.getByRole("button", { name: "Equipment" }).click();
  await page.locator('[data-entry-id="CASPERIT00000262"]').dragTo(sheet);
  await sheet.locator("tr.inventory-entry-backpack").dragTo(sheet.locator("#equipment-right-hand"));
  await expect(sheet.locator("#equipment-right-hand [data-item-id]").first()).toBeVisible();
  await expect(sheet.locator("tr.inventory-entry-backpack")).toHaveCount(0);
});

test("a spell dragged from the Spell Browser is known", async ({ openTable }) => {
  const { page, sheet, openTab } = await openSheet(openTable, "Wren Ashdown");
  await openTab("magic");
  await sheet.locator(".spell-browser").click();
  const browser = page.getByRole("dialog", { name: "Spell Browser" });
  await browser
    .locator("[draggable=true]")
    .first()
    .dragTo(sheet, { targetPosition: { x: 400, y: 60 } });
  await expect.poll(() => page.evaluate(() => game.user.character.items.size)).toBe(2);
});

test("the Rest action restores energy", async ({ openTable }) => {
  const { page, sheet, openTab } = await openSheet(openTable, "Odile Varga");
  const energy = sheet.locator('input[name="system.energy.value"]');
  await page.evaluate(
    async () => void (await game.actors.getName("Odile Varga").update({ "system.energy.value": 5 })),
  );
  await expect(energy).toHaveValue("5");
  await openTab("actions");
  await sheet.locator('[data-tooltip="Rest for the Night"]').click();
  await sheet.locator('[data-action-button="Sleep"]').click();
  await page.locator("#hours").fill("8");
  await page.locator('[data-button="confirm"]').click();
  await expect(energy).toHaveValue("70");
});
