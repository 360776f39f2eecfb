import type { Locator, Page } from "@playwright/test";
import type { Table } from "../../practice-table/drive.ts";
import { HOLY_SPELL } from "../../practice-table/worlds/dolmenwood.ts";
import { about, act, button, cards, dialog, openSheet } from "../play.ts";
import { expect, test } from "../table.ts";
import { beginFight, nextRound, nextTurn, rollInitiative, tracker } from "./combat-steps.ts";
import { clickRest } from "./rest-steps.ts";

const ODO = "Odo Quillfeather";
const BRAMWELL = "Bramwell Tuck";
const LURKER = "Bog Lurker";

async function joinBoth(table: Table): Promise<{ gm: Page; player: Page }> {
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player")]);
  if (table.real) await gm.locator(".welcome-close-btn").click();
  return { gm, player };
}

async function magicTab(page: Page, name = ODO): Promise<Locator> {
  const sheet = await openSheet(page, name);
  await sheet.locator('nav [data-tab="magic"]').click();
  return sheet;
}

const keyOf = (spell: string) => `api.spellKey(actor.items.getName(${JSON.stringify(spell)}))`;

/** Gives Odo books, and these spells in memory. */
async function prepare(gm: Page, spells: string[]): Promise<void> {
  await act(gm, ODO, { type: "adopt" });
  const command = `{ type: "memorise", spells: [${spells.map(keyOf)}], override: true }`;
  expect(await about(gm, ODO, `api.act(actor, ${command})`)).toMatchObject({ ok: true });
}

const inMemory = (sheet: Locator) => sheet.locator(".memorized-slot.filled .spell-name");
const slot = (page: Page, rank: number, number: number) =>
  dialog(page).getByLabel(`Rank ${rank}, slot ${number}`);
const warning = (page: Page, text: string) => page.locator(".notification.warning", { hasText: text });
const own = (sheet: Locator, action: string, spell: string) =>
  sheet.locator(".spell-row", { hasText: spell }).locator(`[data-action="${action}"]`).first();
const set = (gm: Page, scope: string, key: string, value: string) =>
  gm.evaluate(`game.settings.set("${scope}", "${key}", "${value}").then(() => null)`);
const hurt = (page: Page, by: number) =>
  about(page, ODO, `void (await actor.update({ "system.hp.value": actor.system.hp.value - ${by} }))`);
const tracked = (page: Page) => page.evaluate(`game.combat.combatants.getName("${ODO}").declaration`);

async function declareInTracker(page: Page, declaration: string): Promise<void> {
  const row = (await tracker(page)).locator("[data-combatant-id]", { hasText: ODO });
  await row.hover();
  await row.locator('[data-action="cycleDeclaration"]').click();
  await page.locator(`.tracker-menu-item[data-declaration="${declaration}"]`).click();
}

test("the sheet's own buttons keep to the rules of memorising and casting, as far as the setting says", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood" });
  const { gm, player } = await joinBoth(table);
  const sheet = await magicTab(player);
  const casting = sheet.getByRole("region", { name: "Casting" });
  const toolbar = sheet.locator(".scriptorium-toolbar");

  await test.step("without books they are the system's", async () => {
    await own(sheet, "memorizeSpell", "Dry Boots").click();
    await own(sheet, "castSpell", "Dry Boots").click();
    await expect(player.locator("#chat-log .spell-card")).toHaveCount(1);
    await expect(casting).toHaveCount(0);
  });

  await test.step("with books, one dialog fills the day's slots", async () => {
    await act(player, ODO, { type: "adopt" });
    await own(sheet, "memorizeSpell", "Bark Ward").click();
    await expect(slot(player, 1, 1).locator(":checked")).toHaveText("Bark Ward");
    await slot(player, 1, 2).selectOption("Bark Ward");
    await slot(player, 2, 1).selectOption("Bramble Latch");
    await button(dialog(player), "Memorise").click();
    await expect(inMemory(sheet)).toHaveText(["Bark Ward", "Bark Ward", "Bramble Latch"]);
    await expect(casting.getByRole("listitem").first()).toContainText("×2");
  });

  await test.step("casting needs speech, and one click casts the copy that was clicked", async () => {
    await casting.getByLabel("Can speak").uncheck();
    await expect(casting.getByText("Casting needs speech")).toHaveCount(1);
    await own(sheet, "castSpell", "Bark Ward").click();
    await expect(warning(player, "Casting needs speech")).toBeVisible();
    await casting.getByLabel("Can speak").check();
    await expect(button(casting, "Cast Bark Ward")).toBeEnabled();
    await own(sheet, "castSpell", "Bark Ward").click();
    await expect(cards(player).last()).toContainText("Bark Ward is cast");
    await expect(dialog(player)).toHaveCount(0);
    const held = await about(player, ODO, "actor.system.arcaneMagic.spellSlots.rank1.memorized.map(Boolean)");
    expect(held).toEqual([false, true]);
    await expect(player.locator("#chat-log .spell-card")).toHaveCount(1);
  });

  await test.step("a second memorising is refused, warned of or ignored", async () => {
    await own(sheet, "memorizeSpell", "Dry Boots").click();
    await expect(warning(player, "has not rested")).toHaveCount(1);
    await expect(inMemory(sheet)).toHaveCount(2);

    await set(gm, "scriptorium", "enforcement", "warn");
    await player.waitForFunction(`game.settings.get("scriptorium", "enforcement") === "warn"`);
    await own(sheet, "memorizeSpell", "Dry Boots").click();
    await expect(warning(player, "The sheet allows this")).toContainText("has not rested");
    await expect(inMemory(sheet)).toHaveText(["Dry Boots", "Bark Ward", "Bramble Latch"]);

    await set(gm, "scriptorium", "enforcement", "off");
    await player.waitForFunction(`game.settings.get("scriptorium", "enforcement") === "off"`);
    await own(sheet, "castSpell", "Bramble Latch").click();
    await expect(player.locator("#chat-log .spell-card")).toHaveCount(2);
  });

  await test.step("after the system's Rest and a new day, one click repeats the last choice", async () => {
    await gm.evaluate("game.time.advance(86400).then(() => null)");
    await expect(button(toolbar, "Memorise")).toBeDisabled();
    await clickRest(sheet);
    await sheet.locator('[data-rest-type="overnight"]').click();
    await sheet.locator('nav [data-tab="magic"]').click();
    await button(toolbar, "Memorise").click();
    await button(dialog(player), "Same as last time").click();
    await button(dialog(player), "Memorise").click();
    await expect(inMemory(sheet)).toHaveText(["Bark Ward", "Bark Ward", "Bramble Latch"]);
    await expect(cards(player).last()).toContainText("Forgotten to make room: Dry Boots");
  });

  await test.step("only the GM can override a refusal", async () => {
    await casting.getByLabel("Hand free").uncheck();
    await expect(casting).toContainText("Casting needs a free hand");
    await expect(button(casting, /Override/)).toHaveCount(0);
    const gmSheet = await magicTab(gm);
    await button(gmSheet, "Override: Cast Bramble Latch").click({ modifiers: ["Shift"] });
    await expect(inMemory(gmSheet)).toHaveCount(2);
    await button(gmSheet, "Override: Memorise").click();
    await slot(gm, 2, 1).selectOption("Bramble Latch");
    await button(dialog(gm), "Memorise").click();
    await expect(inMemory(sheet)).toHaveCount(3);
  });

  await test.step("holy spells need no book, no rest and no free hand", async () => {
    await set(gm, "scriptorium", "enforcement", "enforce");
    const system = { classId: "friar", spellType: "holy", spellProgression: Array(15).fill([1, 0, 0, 0, 0]) };
    await about(gm, ODO, `void (await actor.itemTypes.Class[0].update(${JSON.stringify({ system })}))`);
    await about(
      gm,
      ODO,
      `void (await actor.createEmbeddedDocuments("Item", ${JSON.stringify([HOLY_SPELL])}))`,
    );
    await sheet.locator('.magic-tabs [data-tab="holy"]').click();
    await own(sheet, "memorizeSpell", HOLY_SPELL.name).click();
    await own(sheet, "castSpell", HOLY_SPELL.name).click();
    await expect(player.locator("#chat-log .spell-card").last()).toContainText(HOLY_SPELL.name);
    await expect(dialog(player)).toHaveCount(0);
  });
});

test("a declared spell keeps step with the tracker, and is lost once to harm before its initiative", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood" });
  const { gm, player } = await joinBoth(table);
  await prepare(gm, ["Bark Ward", "Bark Ward", "Bramble Latch"]);
  const sheet = await magicTab(player);

  await test.step("an encounter that has not started leaves unused downtime alone", async () => {
    await act(gm, ODO, { type: "downtime", seconds: 604_800 });
    await expect(sheet).toContainText("1 week of downtime is waiting");
    await beginFight(gm, [ODO, LURKER]);
    await expect(button(sheet, "Declare Bark Ward")).toBeVisible();
    await expect(sheet).toContainText("1 week of downtime is waiting");
  });

  const casting = sheet.getByRole("region", { name: "Casting" });
  const status = casting.getByRole("status");

  await test.step("the panel and the tracker each follow the other", async () => {
    await button(casting, "Declare Bramble Latch").click();
    await expect.poll(() => tracked(gm)).toBe("magic");
    await button(casting, "Withdraw").click();
    await expect.poll(() => tracked(gm)).toBe(null);

    await declareInTracker(player, "magic");
    await button(dialog(player), "Declare").click();
    await expect(status).toHaveText("Bark Ward is declared for this round.");
    await declareInTracker(player, "flee");
    await expect(status).toHaveCount(0);
    await declareInTracker(player, "magic");
    await expect(dialog(player)).toBeVisible();
    await expect(dialog(gm)).toHaveCount(0);
    await button(dialog(player), "Declare").click();
    await expect(status).toBeVisible();
  });

  await test.step("moving draws a warning", async () => {
    await gm.evaluate(`game.scenes.current.tokens.getName("${ODO}").update({ x: 200 }).then(() => null)`);
    for (const page of [gm, player]) await expect(warning(page, "rules out moving")).toHaveCount(1);
  });

  await test.step("a side that has yet to roll may come first", async () => {
    await rollInitiative(gm, { party: 2 });
    await expect(casting).toContainText("initiative has not come");
    await rollInitiative(gm, { foes: 5 });
  });

  await test.step("harm disrupts it, and more harm takes no second copy", async () => {
    await hurt(gm, 1);
    await expect(status).toHaveText("Bark Ward was disrupted this round.");
    await hurt(player, 1);
  });

  await test.step("neither healing nor harm after the caster's initiative disrupts", async () => {
    await nextRound(gm);
    await button(casting, "Declare Bramble Latch").click();
    await expect(status).toContainText("declared");
    await hurt(player, -1);
    await rollInitiative(gm, { party: 3, foes: 4 });
    await nextTurn(gm);
    await hurt(gm, 1);
    await button(casting, "Cast Bramble Latch").click({ modifiers: ["Shift"] });
    await expect(status).toHaveText("Bramble Latch was cast this round.");
    await expect(button(casting, "Cast Bark Ward")).toBeDisabled();
    await expect(inMemory(sheet)).toHaveText(["Bark Ward"]);
    await expect(cards(player).filter({ hasText: "Harm disrupts" })).toHaveCount(1);
  });

  await test.step("kept or rerolled initiative leaves time to declare, and a new round is no withdrawal", async () => {
    await set(gm, "dolmenwood", "rerollInitiative", "keep");
    await nextRound(gm);
    await button(casting, "Declare Bark Ward").click();
    await expect.poll(() => tracked(gm)).toBe("magic");
    await nextRound(gm);
    await button(casting, "Declare Bark Ward").click();
    await expect.poll(() => tracked(gm)).toBe("magic");

    await set(gm, "dolmenwood", "rerollInitiative", "reroll");
    await nextRound(gm, { party: 1, foes: 6 });
    await button(casting, "Declare Bark Ward").click();
    await button(casting, "Failed a save").click();
    await expect(inMemory(sheet)).toHaveCount(0);
    await expect(cards(player).filter({ hasText: "no longer declared" })).toHaveCount(2);
    await expect(gm.locator(".notification", { hasNotText: "rules out moving" })).toHaveCount(0);
  });
});

test("only the strongest bonus counts, and it reaches the sheet with or without a GM", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood" });
  const { gm, player } = await joinBoth(table);
  await prepare(gm, ["Bark Ward", "Dry Boots", "Bramble Latch"]);
  const sheet = await magicTab(player);
  const bonuses = sheet.getByRole("region", { name: "Spell bonuses" });
  const numbers = () =>
    about<number[]>(player, BRAMWELL, "[actor.system.final.ac, actor.system.final.saves.doom]");
  const effects = () => about(player, BRAMWELL, `actor.items.filter(({ type }) => type === "Effect").length`);
  const castersAc = () => about<number>(player, ODO, "actor.system.final.ac");
  const [ac = 0, doom = 0] = await numbers();
  const bareAc = await castersAc();

  async function bestow(spell: string, statistic: string, amount: number, unit: string, targets: string[]) {
    await button(sheet, `With a bonus: ${spell}`).click();
    await dialog(player).getByLabel("Gives a bonus to").selectOption(statistic);
    await dialog(player).getByLabel("Amount").fill(String(amount));
    await dialog(player).getByLabel("Unit").selectOption(unit);
    for (const name of targets) await dialog(player).getByLabel(name).check();
    await button(dialog(player), "Cast").click();
    await expect(bonuses).toContainText(spell);
  }

  await test.step("a fighter with no books and no bonuses is shown nothing", async () => {
    const panel = (await magicTab(gm, BRAMWELL)).locator(".scriptorium-panel");
    await expect(panel).toContainText("gives no arcane spells");
    await expect(panel).toBeHidden();
  });

  const secondTab = await table.join("Gamemaster");
  await bestow("Bark Ward", "Armour Class", 2, "Turns", [BRAMWELL]);
  await bestow("Dry Boots", "Armour Class", 1, "hours", [BRAMWELL]);
  await player.evaluate(
    `canvas.tokens.placeables.find(({ name }) => name === "${BRAMWELL}").setTarget(true)`,
  );
  await bestow("Bramble Latch", "All saves", 3, "days", []);
  await expect(bonuses.getByRole("listitem")).toHaveText([
    /Armour Class \+2\s+Counts/,
    /Armour Class \+1\s+Outdone/,
    /All saves \+3\s+Given\s+Bramble Latch, on Bramwell Tuck\. Time left: 1 day/,
  ]);
  const received = (await magicTab(gm, BRAMWELL)).getByRole("region", { name: "Spell bonuses" });
  await expect(received.getByRole("listitem").last()).toHaveText(/Counts\s+Bramble Latch, from Odo/);
  const hasEffects = await player.evaluate(`"Effect" in CONFIG.Item.dataModels`);
  await expect(bonuses.getByText("by hand")).toHaveCount(hasEffects ? 0 : 1);
  if (hasEffects) {
    await expect.poll(numbers).toEqual([ac + 2, doom - 3]);
    await expect.poll(castersAc).toBe(bareAc + 2);
  }
  for (const tab of [gm, secondTab]) await expect(tab.locator(".notification")).toHaveCount(0);

  await player.evaluate(`globalThis.writes = 0; Hooks.on("updateItem", () => writes++)`);
  for (const seconds of [300, 300]) await gm.evaluate(`game.time.advance(${seconds}).then(() => null)`);
  await expect(bonuses.getByRole("listitem").first()).toHaveText(/Armour Class \+1\s+Counts/);
  if (!hasEffects) return;
  await expect.poll(numbers).toEqual([ac + 1, doom - 3]);
  await expect.poll(castersAc).toBe(bareAc + 1);
  expect(await effects()).toBe(1);
  expect(await player.evaluate("writes"), "one write for each of two subjects").toBe(2);

  await gm.close();
  await secondTab.close();
  await button(bonuses, "End Dry Boots").click();
  await expect.poll(numbers).toEqual([ac, doom - 3]);
  await button(bonuses, "End Bramble Latch").click();
  await expect.poll(effects).toBe(0);
  await expect(bonuses).toHaveCount(0);
});
