import { readFileSync } from "node:fs";
import type { World } from "../../practice-table/protocol.ts";
import { SPELLS } from "../../practice-table/worlds/homebrew.ts";
import { accept, finish, grantDowntime } from "../dolmenwood/learning-steps.ts";
import flags from "../fixtures/typed-flags-v1.json" with { type: "json" };
import { about, act, button, cards, dialog, dismissWelcome, openSheet, sidebarEntry } from "../play.ts";
import { expect, rig, started, test } from "../table.ts";
import {
  BARNABY,
  chooseTypes,
  closePanel,
  enter,
  expectAccessible,
  givePath,
  ISOLDE,
  notice,
  openPanel,
  openSetup,
  panelOf,
  pathField,
  typeIn,
  unfoldPaths,
} from "./steps.ts";

const STORED = readFileSync(new URL("../fixtures/setup-v1.json", import.meta.url), "utf8");

function setUpAlready(world: World) {
  world.settings = { "scriptorium.setup": STORED };
  Object.assign(world.actors[0], { flags: { scriptorium: flags }, items: [SPELLS.candleStub] });
}

test("the GM sets up NewEra's rules, and with no reload a player meditates and learns", async ({
  openTable,
}) => {
  const table = await openTable({ world: "homebrew", generation: 13 });
  const [gm, page] = await Promise.all([table.join("Gamemaster"), table.join("Player")]);
  const sheet = await openSheet(page, ISOLDE);
  await expect(sheet.locator(".scriptorium-open")).toHaveCount(0);
  expect(await act(page, ISOLDE, { type: "wake" })).toMatchObject({ code: "not-set-up" });

  await dialog(gm).locator("[type=submit]").dispatchEvent("click");
  await expect(dialog(gm)).toContainText("Choose a type for characters.");
  await chooseTypes(gm, "newera");
  await unfoldPaths(gm);
  await givePath(gm, "Intelligence modifier", " @abilities.wits.mod ", "+3");
  await givePath(gm, "Wisdom modifier", "actor.system.abilities. spirit.mod", "+1");
  await givePath(gm, "Level", "System.Level", "3");
  await givePath(gm, "Energy", "system.coins", "500");
  await givePath(gm, "Spell level", "item.system.tier", "1");
  await expectAccessible(gm, ".scriptorium-dialog");
  await accept(gm);

  const facts = await openPanel(gm, "Candle Stub", "Items");
  await facts.getByLabel("Form").selectOption("Elemental");
  await expect
    .poll(() => page.evaluate(`game.items.getName("Candle Stub").flags.scriptorium?.typed.spellForm`))
    .toBe("elemental");
  await closePanel(facts);
  await (await sidebarEntry(gm, "Items", "Candle Stub")).click({ button: "right" });
  await gm.getByRole("menuitem", { name: "Make a script" }).click();
  await expect(notice(gm, "is in the Items sidebar")).toBeVisible();
  await gm.evaluate(
    `game.items.getName("Script: Candle Stub").update({ ownership: { default: 2 } }).then(() => null)`,
  );

  await sheet.locator(".scriptorium-open").click();
  const panel = panelOf(page, ISOLDE);
  await panel.getByLabel("Elemental modifier").fill("two");
  await page.keyboard.press("Enter");
  await expect(
    notice(page, 'Elemental modifier must be a modifier from -99 to +99, not "two".'),
  ).toBeVisible();
  await expect(panel.getByLabel("Elemental modifier")).toHaveValue("");
  await panel.getByLabel("Class").selectOption("Scholar");
  await expect.poll(() => about(page, ISOLDE, "actor.flags.scriptorium?.typed.class")).toBe("scholar");
  await typeIn(panel, "Elemental modifier", " + 2 ");
  await expectAccessible(page, ".scriptorium-panel [data-part]");
  await (await sidebarEntry(page, "Items", "Script: Candle Stub")).dragTo(panel.getByText("Awake"));

  await rig(page, [14, 12, 19]);
  await button(panel, "Meditate").click();
  await accept(page);
  await expect(panel).toContainText("Meditation Level 17");
  await button(panel, "Learn Candle Stub").click();
  await accept(page);
  await expect(cards(page).last()).toContainText("Unlocked! Caster level 2, and +30 energy.");
  const numbers = () =>
    about(page, ISOLDE, "({ ...actor.flags.scriptorium.typed, coins: actor.system.coins })");
  expect(await numbers()).toEqual({
    ...{ version: 1, class: "scholar", elementalModifier: 3 },
    ...{ casterLevel: 2, maxEnergy: 30, elementalLevel: 1, coins: 530 },
  });
  expect(
    await about(page, ISOLDE, "actor.items.getName('Candle Stub').flags.scriptorium.typed.spellForm"),
  ).toBe("elemental");

  expect(await act(gm, ISOLDE, { type: "undo" })).toMatchObject({ ok: true });
  await expect.poll(numbers).toMatchObject({ casterLevel: 0, maxEnergy: 0, elementalLevel: 0, coins: 500 });
  await button(panel, "Rest").click();
  await expect(panel).toContainText("Awake");
  await expect(notice(gm, "cannot find the place")).toHaveCount(0);
});

test("the GM sets up Dolmenwood's rules from a sheet's header, and a player studies and memorises", async ({
  openTable,
}) => {
  const table = await openTable({ world: "homebrew" });
  const [gm, page] = await Promise.all([table.join("Gamemaster"), table.join("Player")]);
  await button(dialog(gm), "Cancel").click();
  await gm.reload();
  await started(gm);
  const sheet = await openSheet(gm, ISOLDE);
  await expect(dialog(gm)).toHaveCount(0);
  await sheet.locator(".scriptorium-open").click();
  await chooseTypes(gm, "dolmenwood");
  await unfoldPaths(gm);
  await givePath(gm, "Intelligence modifier", "@abilities.wits.mod", "+3");
  await givePath(gm, "Rank 1 slots", "slots.first", "2");
  await givePath(gm, "Gold", "coins", "500");
  await givePath(gm, "Spell rank", "tier", "1");
  await givePath(gm, "Spell description", "notes", /A fingertip burns/);
  await givePath(gm, "Quantity", "count", "1");
  await accept(gm);
  await dismissWelcome(gm);

  const book = await openPanel(gm, "Coil of Rope", "Items");
  await (await sidebarEntry(gm, "Items", "Sticky Rung")).dragTo(book);
  await expect(book).toContainText("Sticky Rung");
  await closePanel(book);

  const player = { page, sheet, panel: await openPanel(page, ISOLDE) };
  const { panel } = player;
  await (await sidebarEntry(page, "Items", "Coil of Rope")).dragTo(
    panel.getByText("Spell books", { exact: true }),
  );
  await button(panel, /^Learn.*Sticky Rung/).click();
  await accept(page);
  await sheet.locator(".scriptorium-open").click();
  await grantDowntime({ page: gm, sheet, panel: panelOf(gm, ISOLDE) });
  await finish(player, 6);
  await expect(cards(page).last()).toContainText("Sticky Rung is learned.");

  await button(panel, "Memorise").click();
  for (const slot of [1, 2])
    await dialog(page).getByLabel(`Rank 1, slot ${slot}`).selectOption({ label: "Sticky Rung" });
  await accept(page);
  await expect(panel.locator(".scriptorium-prepared")).toContainText("Sticky Rung");
  const spell = await about(page, ISOLDE, "api.spellKey(actor.items.getName('Sticky Rung'))");
  expect(await act(page, ISOLDE, { type: "cast", spell })).toMatchObject({ ok: true });
  await expect(page.locator("#chat-log")).toContainText("Nobody falls off the chosen ladder.");
  expect(await about(page, ISOLDE, "actor.flags.scriptorium.memorised.rank1.filter(Boolean).length")).toBe(1);
  expect(await act(gm, ISOLDE, { type: "undo" })).toMatchObject({ ok: true });
  expect(await about(gm, ISOLDE, "actor.flags.scriptorium.memorised.rank1.filter(Boolean).length")).toBe(2);
  for (const [type, coins] of [
    ["buy-book", 400],
    ["undo", 500],
    ["buy-book", 400],
  ]) {
    expect(await act(gm, ISOLDE, { type })).toMatchObject({ ok: true });
    expect(await about(gm, ISOLDE, "actor.system.coins")).toBe(coins);
  }

  await test.step("a book is traded, and a spell dropped on the sheet must still be learned", async () => {
    const drop = (uuid: string) =>
      `Hooks.call("dropActorSheetData", actor, actor.sheet, { type: "Item", uuid: ${uuid} })`;
    await about(gm, BARNABY, drop(`game.actors.getName("${ISOLDE}").items.contents.at(-1).uuid`));
    const books = (name: string) => about(gm, name, "api.view(actor).books.length");
    await expect.poll(() => Promise.all([books(ISOLDE), books(BARNABY)])).toEqual([1, 1]);
    await closePanel(panel);
    const own = await openSheet(page, ISOLDE);
    await (await sidebarEntry(page, "Items", "Second Guess")).dragTo(own.locator(".item-list"));
    await expect(dialog(page)).toBeVisible();
    expect(await about(page, ISOLDE, "actor.itemTypes.power.length")).toBe(1);
  });
});

test("a bad path is named in the set-up and in the panel, and changing the set-up loses nothing", async ({
  openTable,
}) => {
  const table = await openTable({ world: "homebrew", edit: setUpAlready });
  const [gm, page] = await Promise.all([table.join("Gamemaster"), table.join("Player")]);
  const panel = await openPanel(page, ISOLDE);
  await button(panel, "Numbers that are not on the sheet").click();
  await expect(panel.getByLabel("Languages")).toHaveValue("Woldish");
  expect(await act(page, ISOLDE, { type: "buy-book" })).toMatchObject({ ok: true });
  await expect(panel.getByLabel("Gold")).toHaveValue("150.5");
  await expect(panel.locator(".scriptorium-prepared")).toContainText("Candle Stub");

  await openSetup(gm);
  await unfoldPaths(gm);
  await expect(pathField(gm, "Level")).toHaveValue("system.level");
  await givePath(
    gm,
    "Intelligence modifier",
    "abilities.wits.score",
    /modifier from -9 to \+9, but Isolde Finch has "16"/,
  );
  await givePath(gm, "Intelligence modifier", "abilities.wits", /has "{ score, mod }"/);
  await givePath(gm, "Intelligence modifier", "", "");
  await givePath(gm, "Gold", "abilities.wits.mod", /the game system works out system.abilities.wits.mod/);
  await givePath(gm, "Gold", "coins * <b>2", /system.coins\*<b>2 is not a data path/);
  await expect(button(dialog(gm), "Save")).toBeDisabled();
  await givePath(gm, "Gold", "coinz", /Isolde Finch has nothing at system.coinz/);
  await expect(dialog(gm)).toContainText("These paths do not work on the samples: Gold.");
  await dialog(gm).getByLabel("Save the paths that do not work").check();
  await accept(gm);
  await expect(panel.getByRole("alert")).toContainText("Gold: Isolde Finch has nothing at system.coinz.");
  expect(await act(page, ISOLDE, { type: "buy-book" })).toMatchObject({ code: "bad-path" });

  await openSetup(gm);
  await unfoldPaths(gm);
  await givePath(gm, "Gold", "", "");
  await accept(gm);
  await expect(panel.getByLabel("Gold")).toHaveValue("150.5");

  await openSetup(gm);
  await dialog(gm).getByLabel("Rules").selectOption("newera");
  await accept(gm);
  await expect(notice(page, "Reload the page")).toBeVisible();
  await page.reload();
  await started(page);
  await gm.evaluate(async () => {
    const typed = { version: 1, spellLevel: "3" };
    await game.items.getName("Pocket Weather").update({ "flags.scriptorium.typed": typed });
  });
  await expect
    .poll(() => page.evaluate(() => game.items.getName("Pocket Weather").flags.scriptorium))
    .toBeTruthy();
  const script = `JSON.parse(api.scriptData(game.items.getName("Pocket Weather")).flags.scriptorium.script)`;
  expect(await about(page, ISOLDE, `${script}.spell.form`)).toBe("divine");
  expect(await about(page, ISOLDE, "actor.flags.scriptorium.memorised")).toEqual(flags.memorised);
  await gm.reload();
  await started(gm);
  expect(await act(gm, ISOLDE, { type: "undo" })).toMatchObject({ code: "nothing-to-undo" });

  await about(page, ISOLDE, `void (await actor.update({ "flags.scriptorium.typed.version": 2 }))`);
  await expect((await openPanel(page, ISOLDE)).getByRole("alert")).toContainText(
    "A newer Scriptorium saved this",
  );
});

test("where one type serves for all, a level makes a spell, and typed facts go through the library", async ({
  openTable,
}) => {
  const gm = await (await openTable({ world: "homebrew", generation: 14 })).join("Gamemaster");
  await chooseTypes(gm, "dolmenwood", "thing");
  await accept(gm);
  const add = () => about(gm, ISOLDE, `api.library.add(game.items.getName("Coil of Rope"))`);
  expect(await add()).toMatchObject({ added: 0 });

  const panel = await openPanel(gm, "Coil of Rope", "Items");
  await expect(panel.getByRole("button")).toHaveCount(1);
  await enter(panel, "Spell rank", "4");
  await expect(panel.getByRole("button")).toHaveCount(0);
  expect(await add()).toMatchObject({ added: 1 });

  await gm.evaluate(async () => {
    const [{ id }] = await game.modules.get("scriptorium").api.library.list();
    const { x, y } = canvas.tokens.placeables.find(({ name }) => name === "Barnaby Quill").bounds;
    Hooks.call("dropCanvasData", canvas, { type: "ScriptoriumEntry", scriptorium: id, x: x + 5, y: y + 5 });
  });
  await expect
    .poll(() => about(gm, BARNABY, "api.view(actor).books.map(({ pages }) => pages[0].spell)"))
    .toMatchObject([{ name: "Coil of Rope", rank: 4 }]);
});

test("a damaged set-up can be replaced, and a spell of no rank stops nothing", async ({ openTable }) => {
  const edit = (world) => Object.assign(world, { settings: { "scriptorium.setup": "{" } });
  const gm = await (await openTable({ world: "homebrew", edit })).join("Gamemaster");
  await openSetup(gm);
  await expect(notice(gm, "Saving this one replaces it")).toBeVisible();
  await chooseTypes(gm, "dolmenwood");
  await accept(gm);

  const cantrip = {
    name: "Wink",
    type: "power",
    flags: { scriptorium: { typed: { version: 1, spellLevel: "Cantrip" } } },
  };
  await about(gm, ISOLDE, `void (await actor.createEmbeddedDocuments("Item", [${JSON.stringify(cantrip)}]))`);
  // A first book sets off a reaction, which a command waits for.
  const answer = `actor.createEmbeddedDocuments("Item", [api.bookData({})]).then(() => api.act(actor, { type: "rest" }))`;
  expect(await about(gm, ISOLDE, answer)).toMatchObject({ ok: true });
});
