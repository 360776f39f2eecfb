import { about, button, cards, dialog, sidebarEntry } from "../play.ts";
import { expect, rig, test } from "../table.ts";
import { knownSpells, openMagic, WREN } from "./play.ts";

const magicOf = (page) => about(page, WREN, "[actor.system.casterLevel, actor.system.energy.value]");

test("a player alone drags a script onto the apprentice, meditates, learns and is unlocked", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  const { sheet, panel } = await openMagic(page, WREN);
  await (await sidebarEntry(page, "Items", "Script: Thimble Spark")).dragTo(
    sheet.locator(".window-content"),
    {
      targetPosition: { x: 300, y: 20 },
    },
  );
  await expect(button(panel, "Learn Thimble Spark")).toBeDisabled();
  await expect(panel).toContainText("Meditate first");

  await rig(page, [14, 9, 19]);
  await button(panel, "Meditate").click();
  await expect(dialog(page)).toContainText("Chance of success 55%");
  await button(dialog(page), "Meditate").click();
  await expect(panel).toContainText("Meditation Level 17 · 1 hour left");

  await button(panel, "Learn Thimble Spark").click();
  await button(dialog(page), "Learn").click();
  await expect(cards(page).last()).toContainText("Meditation Level 17 replaces the total.");
  await expect(cards(page).last()).toContainText("Unlocked! Caster level 2, and +30 energy.");
  await expect(cards(page).last()).toContainText("Elemental magic rises to skill level 1.");
  expect(await knownSpells(page, WREN)).toEqual(["Thimble Spark"]);
  expect(await magicOf(page)).toEqual([2, 30]);
  expect(await about(page, WREN, "actor.system.magic.elemental.level")).toBe(1);
  expect(await page.evaluate(() => [game.time.worldTime, game.messages.map((m) => m.rolls.length)])).toEqual([
    0,
    [1, 2],
  ]);
});

test("the GM makes a script from the system's pack, and the player learns the spell and casts it", async ({
  openTable,
}) => {
  const table = await openTable({ world: "newera" });
  const [gm, page] = await Promise.all([table.join("Gamemaster"), table.join("Player")]);
  const spell = await gm.evaluate(async () => {
    const spells = await game.packs.get("newera-sol366.spells").getDocuments({ type: "Spell" });
    const { id, name, system } = spells.find(
      ({ system }) =>
        system.level === 1 && system.rarity === 1 && system.energyCost > 0 && system.castType !== "G",
    );
    return { id, name, cost: system.energyCost, pack: game.packs.get("newera-sol366.spells").title };
  });
  await gm.getByRole("tab", { name: "Compendia" }).click();
  await button(gm, spell.pack).click();
  await gm.locator(`.compendium [data-entry-id="${spell.id}"]`).click({ button: "right" });
  await gm.getByRole("menuitem", { name: "Make a script" }).click();
  await expect(gm.locator(".notification")).toContainText("is in the Items sidebar");
  const made = await gm.evaluate(() => game.items.contents.at(-1).id);
  await gm.locator(".compendium").getByRole("button", { name: "Close" }).click();
  await gm.getByRole("tab", { name: "Items" }).click();
  await gm.locator(`#items [data-entry-id="${made}"]`).dragTo(gm.locator(".token", { hasText: WREN }));

  const { sheet, panel } = await openMagic(page, WREN);
  await rig(page, [14, 12, 2]);
  await button(panel, "Meditate").click({ modifiers: ["Shift"] });
  await button(cards(page).last(), `Learn ${spell.name}`).click({ modifiers: ["Shift"] });
  await expect(cards(page).last()).toContainText("Unlocked!");

  await sheet.locator("tr.inventory-entry-magic:visible").getByText(spell.name).click();
  await page.locator("#cast").click();
  await expect.poll(() => magicOf(page)).toEqual([2, 30 - spell.cost]);
});

test("the sample world's scripts are what the module would make of their spells", async ({ openTable }) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  const pairs = await page.evaluate(() => {
    const stored = ({ flags }) => ({ ...JSON.parse(flags.scriptorium.script), id: null });
    return game.items
      .filter(({ type }) => type === "Item")
      .map((item) => {
        const made = game.modules
          .get("scriptorium")
          .api.scriptData(game.items.getName(stored(item).spell.name));
        return [stored(item), stored(made)];
      });
  });
  expect(pairs).toHaveLength(4);
  for (const [sample, made] of pairs) expect(sample).toEqual(made);
});
