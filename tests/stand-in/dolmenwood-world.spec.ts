/** Runs on the sample system and on the real one, which keeps the sample honest. */

import { ACTORS, SPELLS } from "../../practice-table/worlds/dolmenwood.ts";
import { clickRest } from "../dolmenwood/rest-steps.ts";
import { about, openSheet, sidebarEntry } from "../play.ts";
import { expect, rig, test } from "../table.ts";

const ODO = ACTORS.odo.name;
const WORLD = { world: "dolmenwood", module: false };

const openTab = (sheet, tab) => sheet.locator(`.tabs .item[data-tab="${tab}"]`).click();
const action = (within, name) => within.locator(`[data-action="${name}"]`);

test("a magician rests, memorises, casts and packs through the system's own sheet", async ({ openTable }) => {
  const page = await (await openTable(WORLD)).join("Player");
  const derived = `[actor.system.final.abilities.intelligence.mod, actor.system.arcaneMagic.enabled,
    [1, 2, 3].map((rank) => actor.system.arcaneMagic.spellSlots["rank" + rank].max)]`;
  expect(await about(page, ODO, derived)).toEqual([2, true, [2, 1, 0]]);
  expect(await about(page, ACTORS.hazel.name, derived)).toEqual([1, true, [0, 0, 0]]);
  expect(await about(page, ACTORS.bramwell.name, derived)).toEqual([0, false, [0, 0, 0]]);

  const sheet = await openSheet(page, ODO);
  await sheet.locator('[name="system.hp.value"]').fill("5");
  await sheet.locator('[name="system.hp.value"]').blur();
  await expect(sheet.locator('[name="system.hp.value"]')).toHaveAttribute("value", "5");
  await clickRest(sheet);
  await sheet.locator('[data-rest-type="overnight"]').click();
  await expect(page.locator("#chat-log .dolmen.rest-card h3")).toHaveText("Overnight Rest");
  expect(await about(page, ODO, "actor.system.hp.value")).toBe(6);

  await openTab(sheet, "magic");
  const filled = sheet.locator(".memorized-slot.filled");
  await action(sheet.locator(".spell-row", { hasText: "Moth Lantern" }), "memorizeSpell").click();
  await expect(filled).toHaveCount(1);
  await sheet.locator('.memorized-slot.empty[data-rank="1"]').click();
  await page.locator("#spell-select").selectOption({ label: "Bark Ward" });
  await page.locator('[data-button="memorize"]').click();
  await expect(filled.locator(".spell-name")).toHaveText(["Moth Lantern", "Bark Ward"]);
  await action(filled.first(), "castSpell").click();
  await expect(page.locator("#chat-log .dolmen.spell-card h3")).toHaveText("Moth Lantern");
  const memorized = "actor.system.arcaneMagic.spellSlots.rank1.memorized.map((id) => id ?? null)";
  expect(await about(page, ODO, memorized)).toEqual([null, SPELLS.barkWard._id]);
  await action(filled, "forgetSpell").click();
  await expect(filled).toHaveCount(0);

  await page.evaluate(() => {
    Hooks.on("dropActorSheetData", () => reportError(new Error("The sheet called Foundry's drop handler.")));
  });
  await openTab(sheet, "inventory");
  await (await sidebarEntry(page, "Items", "Empty Journal")).dragTo(sheet.locator(".stowed-items"));
  const journal = sheet.locator(".item-row", { hasText: "Empty Journal" });
  await journal.hover();
  await action(journal, "decreaseQty").click();
  await expect(journal.locator(".qty-value")).toHaveText("2");
});

test("a side rolls initiative as one, and a new round clears it and the declarations", async ({
  openTable,
}) => {
  const page = await (await openTable(WORLD)).join("Gamemaster", (page) =>
    page.addLocatorHandler(page.locator(".welcome-close-btn"), (close) => close.click()),
  );
  await page.evaluate(async () => {
    const scene = game.scenes.active;
    const combat = await Combat.implementation.create({ scene: scene.id, active: true });
    const fighters = ["Odo Quillfeather", "Bramwell Tuck", "Bog Lurker"].map((name) =>
      scene.tokens.getName(name),
    );
    await combat.createEmbeddedDocuments(
      "Combatant",
      fighters.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id })),
    );
  });
  const state = () =>
    page.evaluate(() => game.combat.combatants.map((each) => [each.initiative, each.declaration]));
  await page.getByRole("tab", { name: "Combat" }).click();
  const tracker = page.locator("#combat");
  const odo = tracker.locator(".dolmen-combatant", { hasText: ODO });
  await odo.hover();
  await action(odo, "cycleDeclaration").click();
  await page.locator('.dolmen-tracker-menu [data-declaration="magic"]').click();
  await expect(odo.locator(".declaration-badge")).toHaveCount(1);
  await expect(action(tracker, "startCombat")).toBeDisabled();

  await rig(page, [2, 5], 6);
  for (const group of [0, -2])
    await tracker.locator(`[data-action="rollPlayerInitiative"][data-group-id="${group}"]`).click();
  await action(tracker, "startCombat").click();
  await expect(action(tracker, "nextRound")).toBeEnabled();
  expect(await state()).toEqual([
    [2, "magic"],
    [2, null],
    [5, null],
  ]);
  await action(tracker, "nextRound").click();
  await expect.poll(state).toEqual(Array(3).fill([null, null]));
});

test("version 2 sums Effect items, ends them on time, and moves gear to a horse", async ({ openTable }) => {
  const table = await openTable(WORLD);
  test.skip(table.real, "version 1.7.3 has no effects and no horses");
  const page = await table.join("Gamemaster");
  const additionalEffects = [
    { target: "saves.all", value: -1 },
    { target: "magic.arcaneSlots.rank3", value: 1 },
  ];
  const items = [
    {
      name: "Ward",
      type: "Effect",
      system: { target: "ac", value: 2, duration: "turns", additionalEffects },
    },
    { name: "Charm", type: "Effect", system: { target: "ac", value: 1 } },
    { _id: "itemLedger000001", name: "Ledger (2)", type: "Item", flags: { world: { kept: true } } },
  ];
  await about(
    page,
    ODO,
    `void (await actor.createEmbeddedDocuments("Item", ${JSON.stringify(items)}, { keepId: true }))`,
  );
  const sheet = await openSheet(page, ODO);
  await expect(sheet.locator(".computed-ac")).toHaveText("13");
  await expect(sheet.locator('[data-target="system.saves.doom"]')).toHaveValue("9");
  expect(await about(page, ODO, "actor.system.arcaneMagic.spellSlots.rank3.max")).toBe(1);
  await page.evaluate(() => game.time.advance(600));
  await expect(sheet.locator(".computed-ac")).toHaveText("11");

  await about(page, ODO, "void actor.sheet.setPosition({ top: 0 })");
  await openTab(sheet, "inventory");
  const horse = await openSheet(page, "Dapple");
  await expect(horse).toBeVisible();
  await about(page, "Dapple", "void actor.sheet.setPosition({ top: 500 })");
  await openTab(horse, "inventory");
  await sheet.locator(".item-row", { hasText: "Ledger" }).dragTo(horse.locator(".stowed-items"));
  await expect(sheet.locator(".tab-inventory .item-row")).toHaveCount(0);
  const carried =
    "actor.items.map(({ id, name, system, flags }) => [id, name, system.quantity, flags.world])";
  expect(await about(page, "Dapple", carried)).toEqual([
    [expect.not.stringMatching("itemLedger"), "Ledger", 2, { kept: true }],
  ]);
});
