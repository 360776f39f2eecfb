import { SCRIPTS } from "../../practice-table/worlds/newera-scripts.ts";
import { about, button, cards, openSheet, sidebarEntry } from "../play.ts";
import { expect, test } from "../table.ts";
import { giveScript, knownSpells, ODILE, WREN } from "./play.ts";
import {
  CHEST,
  chooseFromMenu,
  expectGear,
  meditate,
  notice,
  sheetAt,
  showTab,
  study,
  token,
  WIDE,
} from "./script-steps.ts";

test.use(WIDE);

const SPARK = "Script: Thimble Spark";
const MIRAGE = "Script: Paper Lantern Mirage";
const DUST = "Script: Read the Dust";
const EDGE = { targetPosition: { x: 300, y: 60 } };

const row = (sheet, spell) => sheet.locator(".scriptorium-list > li", { hasText: spell });

test("the GM makes scripts and edits them, and a player does neither", async ({ openTable }) => {
  const table = await openTable({ world: "newera" });
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player")]);
  const [gmSheet, sheet] = await Promise.all(
    [gm, player].map((page) => sheetAt(page, WREN, "magic", "right")),
  );

  const hover = await sidebarEntry(player, "Items", "Steady Hover");
  await hover.click({ button: "right" });
  await expect(player.getByRole("menuitem")).toHaveCount(0);
  await hover.dragTo(sheet.locator(".scriptorium-panel"));
  await expect(notice(player, "Only the GM makes scripts.")).toBeVisible();

  await (await sidebarEntry(gm, "Items", "Steady Hover")).dragTo(gmSheet.locator(".scriptorium-panel"));
  await expectGear(player, WREN, ["Script: Steady Hover"]);
  expect(await knownSpells(player, WREN)).toEqual([]);

  await chooseFromMenu(gm, "Back Stair", "Make a script");
  await expect(await sidebarEntry(gm, "Items", "Script: Back Stair")).toBeVisible();

  const open = "void actor.itemTypes.Item[0].sheet.render(true, { left: 0, top: 0 })";
  await Promise.all([about(gm, WREN, open), about(player, WREN, open)]);
  const [editor, reader] = [gm, player].map((page) => page.locator(".sheet.item .scriptorium-panel"));
  const enter = async (label, value) => {
    await editor.getByLabel(label).fill(value);
    await editor.getByLabel(label).blur();
  };
  const usual = (await row(sheet, "Steady Hover").locator(".scriptorium-detail").textContent()) ?? "";
  await enter("Difficulty", "22");
  await expect(editor).toContainText("difficulty 22");
  await enter("Minutes", "45");
  await expect(row(sheet, "Steady Hover")).toContainText("difficulty 22 · 45 min");
  await enter("Minutes", "61");
  await expect(notice(gm, "Minutes: Give 60 or less.")).toBeVisible();
  await expect(editor.getByLabel("Minutes")).toHaveValue("45");
  await enter("Minutes", "");
  await expect(editor).not.toContainText("45 min");
  await enter("Difficulty", "");
  await expect(reader).toContainText(usual);
  await expect(reader.locator("input")).toHaveCount(0);

  await meditate(player, WREN);
  for (const [label, reason] of [
    ["Complete", "The script is incomplete."],
    ["Legible", "The script is illegible."],
  ]) {
    await editor.getByLabel(label).uncheck();
    await expect(row(sheet, label === "Legible" ? "Illegible script" : "Steady Hover")).toContainText(reason);
    await expect(reader).toContainText(reason);
    await editor.getByLabel(label).check();
    await expect(button(sheet, "Learn Steady Hover")).toBeEnabled();
  }
});

test("blanks are inscribed one at a time, and their scripts never stack, even in a Container", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "newera" })).join("Gamemaster");
  await page.evaluate(async (name) => {
    const blank = await game.packs.get("newera-sol366.equipment").getDocument("CASPERIT00000262");
    const data = foundry.utils.mergeObject(blank.toObject(), { "system.quantity": 2 });
    const [stack] = await game.actors.getName(name).createEmbeddedDocuments("Item", [data]);
    stack.sheet.render(true);
  }, WREN);
  const panel = page.locator(".sheet.item .scriptorium-panel");
  const inscribe = async (spell) => (await sidebarEntry(page, "Items", spell)).dragTo(panel);
  const stacks = (name) =>
    about(page, name, "actor.itemTypes.Item.map(({ system }) => [system.casperObjectId, system.quantity])");
  const scripts = [SPARK, "Script: Steady Hover"];

  await expect(panel).toContainText("This script is blank.");
  await inscribe(SPARK);
  await expect(notice(page, `${SPARK} is not a spell that can be learned.`)).toBeVisible();
  await inscribe("Thimble Spark");
  await expect
    .poll(() => stacks(WREN))
    .toEqual([
      ["I.262.0", 1],
      ["", 1],
    ]);
  await inscribe("Steady Hover");
  await expect(panel).toContainText("Steady Hover");
  await inscribe("Back Stair");
  await expect(notice(page, "A script holds one spell")).toBeVisible();
  await page.locator(".sheet.item").getByRole("button", { name: "Close" }).click();
  await expectGear(page, WREN, scripts);

  const wren = await sheetAt(page, WREN, "inventory");
  const chest = await sheetAt(page, CHEST, "profile", "right");
  const carry = async (from, to, script) => {
    const entry = (sheet) => sheet.locator("tr.inventory-entry-backpack", { hasText: script });
    await entry(from).dragTo(to.locator(".newera-actorsheet-scroll"), { targetPosition: { x: 8, y: 8 } });
    await expect(entry(from)).toHaveCount(0);
    await expect(entry(to)).toHaveCount(1);
  };
  for (const script of scripts) await carry(wren, chest, script);
  expect(await stacks(CHEST)).toEqual([
    ["", 1],
    ["", 1],
  ]);
  for (const script of scripts) await carry(chest, wren, script);

  for (const script of scripts) await study(page, WREN, script);
  expect(await knownSpells(page, WREN)).toEqual(["Thimble Spark", "Steady Hover"]);
  await expectGear(page, WREN, scripts);
});

test("a player moves scripts between sheets and tokens, unless they are in storage", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  const spark = await sidebarEntry(page, "Items", SPARK);
  await spark.dragTo(token(page, "Hedge Warlock").first());
  await expect(notice(page, "You do not own that actor.")).toBeVisible();
  await spark.dragTo(token(page, WREN));
  await expectGear(page, WREN, [SPARK]);

  const wren = await sheetAt(page, WREN, "magic");
  const odile = await sheetAt(page, ODILE, "magic", "right");
  await row(odile, "Read the Dust").locator("b").dragTo(wren, EDGE);
  await expectGear(page, ODILE, [MIRAGE]);
  await row(wren, "Thimble Spark").locator("b").dragTo(odile.locator(".scriptorium-heading"));
  await expectGear(page, WREN, [DUST]);
  await expectGear(page, ODILE, [MIRAGE, SPARK]);

  await about(page, WREN, 'void (await actor.itemTypes.Item[0].update({ "system.stored": true }))');
  await expect(row(wren, "Read the Dust")).toBeVisible();
  expect(await study(page, WREN, DUST)).toMatchObject({ ok: false, code: "script-stored" });
  await expect(row(wren, "Read the Dust")).toContainText("The script is in storage.");
  await row(wren, "Read the Dust").locator("b").dragTo(odile, EDGE);
  await expect(notice(page, "is in storage")).toBeVisible();
  await expectGear(page, WREN, [DUST]);

  // A slot that still named a script after its move would stop the sheet from opening.
  const hold = `actor.update({ "system.equipment.rightHand": actor.items.getName("${SPARK}").id })`;
  await about(page, ODILE, `void (await ${hold})`);
  await wren.getByRole("button", { name: "Close" }).click();
  await row(odile, "Thimble Spark").locator("b").dragTo(token(page, WREN));
  await expectGear(page, ODILE, [MIRAGE]);
  expect(await about(page, ODILE, "actor.system.equipment.rightHand")).toBe("");

  await showTab(odile, "inventory");
  await odile.locator("tr.inventory-entry-backpack").dragTo(token(page, WREN));
  await expectGear(page, ODILE, []);
  await expectGear(page, WREN, [DUST, MIRAGE, SPARK]);
});

test("a player drags a script from a compendium onto a sheet, a panel and a token", async ({ openTable }) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  const script = SCRIPTS.countToThree;
  // The table's packs cannot be written to, so this page is served one that holds a script.
  await page.route("**/packs/newera-sol366.equipment/documents", (route) =>
    route.fulfill({ json: [script] }),
  );
  const title = await page.evaluate(({ _id, name, type }) => {
    const pack = game.packs.get("newera-sol366.equipment");
    pack.index.clear();
    pack.index.set(_id, { _id, name, type, uuid: pack.getUuid(_id) });
    return pack.title;
  }, script);
  await page.getByRole("tab", { name: "Compendia" }).click();
  await button(page, title).click();
  const entry = page.locator(".compendium [data-entry-id]");

  await entry.dragTo(token(page, CHEST));
  await expectGear(page, CHEST, [script.name]);
  const wren = await sheetAt(page, WREN, "magic", "right");
  await entry.dragTo(wren, EDGE);
  await expectGear(page, WREN, [script.name]);
  await entry.dragTo(wren.locator(".scriptorium-heading"));
  await expectGear(page, WREN, [script.name, script.name]);
  await study(page, WREN, script.name);
  expect(await knownSpells(page, WREN)).toEqual(["Count to Three"]);
});

test("a script shown in chat is learned from and never copied, until it is withdrawn", async ({
  openTable,
}) => {
  const table = await openTable({ world: "newera" });
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player")]);
  const shownTo = (page) => cards(page).filter({ hasText: "Anyone present can learn Thimble Spark" });
  await button(await openSheet(gm, SPARK, "Items"), "Show in chat").click();
  await gm.evaluate(async (name) => void (await game.items.getName(name).delete()), SPARK);
  await expect(shownTo(player)).toContainText("difficulty 10 · 10 min");
  await expect(button(shownTo(player), "Withdraw")).toHaveCount(0);

  const learn = () => button(shownTo(player), /^Learn/).click({ modifiers: ["Shift"] });
  await learn();
  await expect(notice(player, "Meditate first")).toBeVisible();
  await meditate(player, WREN);
  await learn();
  await expect.poll(() => knownSpells(player, WREN)).toEqual(["Thimble Spark"]);
  await expectGear(player, WREN, []);

  const grip = { sourcePosition: { x: 8, y: 8 } };
  await shownTo(player).dragTo(token(player, CHEST), grip);
  const odile = await sheetAt(player, ODILE, "magic");
  await expect(row(odile, "Thimble Spark")).toContainText("on show");
  await shownTo(player).dragTo(odile, { ...grip, ...EDGE });

  await button(shownTo(gm), "Withdraw").click();
  await expect(cards(player).first()).toContainText("No longer on show.");
  await expect(row(odile, "Thimble Spark")).toHaveCount(0);
  await expectGear(player, CHEST, []);
  await meditate(player, ODILE);
  const fromCard = 'api.act(actor, { type: "learn", script: game.messages.contents[0].uuid })';
  expect(await about(player, ODILE, fromCard)).toMatchObject({ ok: false, code: "script-out-of-view" });

  await button(odile, "Show Read the Dust in chat").click();
  await button(cards(player).last(), "Withdraw").click();
  await expect(cards(gm).last()).toContainText("No longer on show.");
});

test("a spell keeps its identity and all its data, until it is duplicated or made separate", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "newera", generation: 13 })).join("Gamemaster");
  const keyOf = (name) => about(page, WREN, `api.spellKey(game.items.getName(${JSON.stringify(name)}))`);

  const { original, keys } = await page.evaluate(async () => {
    const { api } = game.modules.get("scriptorium");
    const system = { level: 1, school: "PY", description: "<p>Warms one cup.</p>" };
    const spells = await Item.createDocuments([
      { name: "Kettle Song", type: "Spell", img: "icons/svg/aura.svg", system, flags: { other: { hue: 7 } } },
      { name: "kettle  song", type: "Spell", system },
      { name: "Ladle Song", type: "Spell", system },
    ]);
    return { original: spells[0].toObject(), keys: spells.map(api.spellKey) };
  });
  expect(keys.map((key) => key === keys[0])).toEqual([true, true, false]);

  await giveScript(page, ODILE, "Kettle Song");
  await giveScript(page, ODILE, "kettle  song");
  await page.evaluate(async (id) => void (await game.items.get(id).delete()), original._id);
  await study(page, ODILE, "Script: Kettle Song");
  const { name, type, img, system, flags } = original;
  const learned = await about(page, ODILE, 'actor.items.getName("Kettle Song").toObject()');
  expect(learned).toMatchObject({ name, type, img, system, flags });
  await about(page, ODILE, 'void (await actor.items.getName("Kettle Song").update({ name: "Tea" }))');
  expect(await study(page, ODILE, "Script: kettle  song")).toMatchObject({ code: "already-known" });

  const hover = await keyOf("Steady Hover");
  await chooseFromMenu(page, "Steady Hover", "Duplicate");
  await expect(await sidebarEntry(page, "Items", "Steady Hover (Copy)")).toBeVisible();
  const duplicate = await keyOf("Steady Hover (Copy)");
  expect(duplicate).not.toBe(hover);
  expect(await keyOf("Steady Hover")).toBe(hover);
  const imported = 'api.spellKey(await Item.create(game.items.getName("Steady Hover (Copy)").toObject()))';
  expect(await about(page, WREN, imported), "a duplicate that is imported again").toBe(duplicate);

  await chooseFromMenu(page, SPARK, "Duplicate");
  await expect(await sidebarEntry(page, "Items", `${SPARK} (Copy)`)).toBeVisible();
  const [first, second] = await page.evaluate(
    (names) => names.map((name) => JSON.parse(game.items.getName(name).flags.scriptorium.script)),
    [SPARK, `${SPARK} (Copy)`],
  );
  expect(second.spell).toEqual(first.spell);
  expect(second.id).not.toBe(first.id);

  await chooseFromMenu(page, "Steady Hover", "Make this a separate spell");
  await expect(notice(page, "now counts as a different spell")).toBeVisible();
  await giveScript(page, ODILE, "Steady Hover");
  await study(page, ODILE, "Script: Steady Hover");
  expect((await knownSpells(page, ODILE)).filter((name) => name === "Steady Hover")).toHaveLength(2);
});

test("with the module off, a script is an ordinary item that keeps its spell", async ({ openTable }) => {
  const page = await (await openTable({ world: "newera", module: false })).join("Player");
  const flags = (name) => about(page, name, `actor.items.getName("${DUST}").flags.scriptorium`);
  const before = await flags(ODILE);
  const odile = await sheetAt(page, ODILE, "inventory");
  const chest = await sheetAt(page, CHEST, "profile", "right");
  await odile
    .locator("tr.inventory-entry-backpack", { hasText: DUST })
    .dragTo(chest.locator(".newera-actorsheet-scroll"));
  await expectGear(page, CHEST, [DUST]);

  await about(page, CHEST, "void actor.itemTypes.Item[0].sheet.render(true)");
  await expect(page.locator('.sheet.item input[name="name"]')).toHaveValue(DUST);
  await page.locator(".sheet.item").getByRole("button", { name: "Close" }).click();
  expect(await flags(CHEST)).toEqual(before);
});
