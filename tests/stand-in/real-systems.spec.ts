/** The unmodified game systems' own windows. These run only where those systems are at hand. */

import * as fight from "../dolmenwood/combat-steps.ts";
import { clickRest } from "../dolmenwood/rest-steps.ts";
import { about, openSheet as openFromSidebar, sidebarEntry } from "../play.ts";
import { expect, rig, test } from "../table.ts";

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

test.describe("Dolmenwood", () => {
  const ODO = "Odo Quillfeather";
  const LURKER = "Bog Lurker";

  async function join(openTable, ...users) {
    const table = await openTable({ world: "dolmenwood", module: false });
    test.skip(!table.real, "needs the real system");
    const pages = await Promise.all(users.map((user) => table.join(user)));
    await pages[users.indexOf("Gamemaster")]?.locator(".welcome-close-btn").click();
    return pages;
  }

  const openTab = (sheet, tab) => sheet.locator(`nav [data-tab="${tab}"]`).click();

  async function visitTabs(sheet, tabs) {
    for (const tab of tabs) {
      await openTab(sheet, tab);
      await expect(sheet.locator(".tab-content:visible")).toHaveAttribute("data-tab", tab);
    }
  }

  test("a magician memorises, forgets, casts and rests", async ({ openTable }) => {
    const [page] = await join(openTable, "Player");
    const sheet = await openFromSidebar(page, ODO);
    await visitTabs(sheet, ["inventory", "traits", "details", "notes", "adjustments", "settings", "magic"]);
    const slots = sheet.locator(".memorized-slot.filled:visible");

    await sheet.locator('[data-action="memorizeSpell"][data-item-id="spellMothLamp001"]').click();
    await expect(slots).toHaveText([/Moth Lantern/]);
    await sheet.locator('[data-action="memorizeToSlot"][data-rank="1"]').click();
    await page.locator("#spell-select").selectOption("Bark Ward");
    await page.locator('[data-button="memorize"]').click();
    await expect(slots).toHaveText([/Moth Lantern/, /Bark Ward/]);
    await slots.first().locator('[data-action="forgetSpell"]').click();
    await expect(slots).toHaveText([/Bark Ward/]);
    await slots.locator('[data-action="castSpell"]').click();
    await expect(page.locator("#chat-log .spell-card")).toContainText("Birch bark grows");
    await expect(slots).toHaveCount(0);

    await about(
      page,
      ODO,
      `actor.update({ "system.adjustments.magic.holy": true, "system.hp.value": 3 }).then(() => null)`,
    );
    await openTab(sheet, "holy");
    await expect(sheet.locator(".sub-tab-content:visible")).toHaveAttribute("data-tab", "holy");

    await clickRest(sheet);
    await sheet.locator('[data-rest-type="overnight"]').click();
    await expect(page.locator("#chat-log .rest-card")).toBeVisible();
    await expect(sheet.locator('[name="system.hp.value"]')).toHaveValue("4");
  });

  test("dropped items are copied, and their sheets save edits", async ({ openTable }) => {
    const [page] = await join(openTable, "Player");
    const sheet = await openFromSidebar(page, ODO);
    await openTab(sheet, "inventory");
    await (await sidebarEntry(page, "Items", "Empty Journal")).dragTo(
      sheet.locator('[data-item-list="stowed"]').first(),
    );
    const journal = sheet.locator(".draggable", { hasText: "Empty Journal" });
    await journal.dragTo(sheet.locator('[data-item-list="equipped"]').first());
    await expect
      .poll(() => about(page, ODO, 'actor.items.getName("Empty Journal").system.equipped'))
      .toBe(true);

    await openTab(sheet, "magic");
    await (await sidebarEntry(page, "Items", "Acorn Volley")).dragTo(sheet);
    await sheet.getByText("Acorn Volley").click();
    const spell = page.locator(".application.item");
    await spell.locator('[name="system.range"]').fill("90 feet");
    await spell.locator('[name="system.range"]').blur();
    await expect
      .poll(() => about(page, ODO, 'actor.items.getName("Acorn Volley").system.range'))
      .toBe("90 feet");
    await visitTabs(spell, ["description"]);
    await expect(spell.locator("prose-mirror")).toContainText("A fistful of acorns");
  });

  test("a creature's sheet saves an edit to its token, and follows the theme", async ({ openTable }) => {
    const [gm] = await join(openTable, "Gamemaster");
    await gm.locator("#scene").getByRole("button", { name: LURKER }).dblclick();
    const sheet = gm.locator(".application.sheet");
    await visitTabs(sheet, ["notes", "stats"]);
    await sheet.locator('[name="system.hp.value"]').fill("5");
    await sheet.locator('[name="system.hp.value"]').blur();
    await expect.poll(() => gm.evaluate("game.actors.tokens.tokenLurker00001.system.hp.value")).toBe(5);
    expect(await about(gm, LURKER, "actor.system.hp.value")).toBe(14);

    const ink = () =>
      sheet.evaluate((root) => getComputedStyle(root).getPropertyValue("--dolmen-color-text"));
    await expect(gm.locator("html")).toHaveAttribute("data-dolmen-theme", "coldironaxe");
    const dark = await ink();
    await gm.getByRole("button", { name: "Light theme" }).click();
    await expect(gm.locator("html")).toHaveAttribute("data-dolmen-theme", "silverdagger");
    expect(await ink()).not.toBe(dark);
  });

  test("its tracker runs a fight by sides, under each reroll setting", async ({ openTable }) => {
    const [gm, player] = await join(openTable, "Gamemaster", "Player");
    const [referee, seen] = [await fight.tracker(gm), await fight.tracker(player)];
    const initiatives = () => gm.evaluate(() => game.combat.combatants.map(({ initiative }) => initiative));
    const setReroll = (mode) =>
      gm.evaluate((mode) => game.settings.set("dolmenwood", "rerollInitiative", mode), mode);

    for (const name of [ODO, LURKER]) {
      await gm
        .locator("#scene")
        .getByRole("button", { name })
        .click({ modifiers: ["Shift"] });
    }
    await referee.getByRole("button", { name: "Add selected tokens" }).click();
    await expect(seen.locator(".combatant-name")).toHaveText([ODO, LURKER]);
    await expect(referee.getByRole("button", { name: "Begin Combat" })).toBeDisabled();
    await seen.locator('[data-action="cycleDeclaration"]').click();
    await player.locator('[data-declaration="magic"]').click();
    await expect(referee.locator(".declaration-badge")).toHaveCount(1);

    await rig(player, [2], 6);
    await seen.locator('[data-action="rollPlayerInitiative"]').click();
    await expect.poll(initiatives).toEqual([2, null]);
    await fight.rollInitiative(gm, { foes: 5 });
    expect(await fight.moment(gm)).toEqual({ round: 1, acting: LURKER });
    await fight.nextTurn(gm);
    await expect(seen.locator(".combatant.active")).toContainText(ODO);

    await fight.nextTurn(gm);
    await expect(seen.locator(".encounter-title")).toHaveText("Round 2");
    await expect(referee.locator(".declaration-badge")).toHaveCount(0);
    expect(await initiatives()).toEqual([null, null]);
    await fight.rollInitiative(gm, { party: 6, foes: 1 });
    await expect(seen.locator(".combatant.active")).toContainText(ODO);
    await seen.getByRole("button", { name: "End Turn" }).click();
    await expect(referee.locator(".combatant.active")).toContainText(LURKER);

    await setReroll("keep");
    await fight.nextRound(gm);
    expect(await initiatives()).toEqual([6, 1]);
    await setReroll("reroll");
    await fight.nextRound(gm, { party: 3, foes: 4 });
    expect(await initiatives()).toEqual([3, 4]);
    expect(await fight.moment(gm)).toEqual({ round: 4, acting: LURKER });

    await fight.endFight(gm);
    await expect(seen.locator(".combatant")).toHaveCount(0);
  });
});
