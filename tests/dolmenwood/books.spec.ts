import { readFileSync } from "node:fs";
import { ACTORS, BOOKS } from "../../practice-table/worlds/dolmenwood.ts";
import { about, button, openSheet, sidebarEntry } from "../play.ts";
import { expect, test } from "../table.ts";

const ODO = ACTORS.odo.name;
const BRAMWELL = ACTORS.bramwell.name;
const WORLD = { world: "dolmenwood" };

const dismissWelcome = (page) =>
  page.addLocatorHandler(page.locator(".welcome-close-btn"), (close) => close.click());
const notice = (page, text) => page.locator(".notification", { hasText: text }).last();
const token = (page, name) => page.locator(".token", { hasText: name });
const row = (sheet, name) => sheet.locator(".tab-inventory .item-row", { hasText: name });
const spellsIn = (within) => within.locator(".scriptorium-list .scriptorium-name");
const drag = async (page, name, target) => (await sidebarEntry(page, "Items", name)).dragTo(target);
const close = (sheet) => sheet.locator('.window-header [data-action="close"]').click();

async function inventory(page, name, position = {}) {
  const id = await about(page, name, `(await actor.sheet.render(true)).id`);
  await about(page, name, `void actor.sheet.setPosition(${JSON.stringify(position)})`);
  const sheet = page.locator(`[id="${id}"]`);
  await sheet.locator('.tabs .item[data-tab="inventory"]').click();
  return sheet;
}

/** Each book in a collection: its item's name and quantity, with what its flag holds. */
const booksIn = (page, items) =>
  page.evaluate<Record<string, unknown>[]>(`${items}.filter((item) => item.flags.scriptorium?.book).map(
    ({ name, system, flags }) => ({ name, quantity: system.quantity, ...JSON.parse(flags.scriptorium.book) }))`);
const booksOf = (page, name) => booksIn(page, `game.actors.getName("${name}").items`);

test("the GM writes and duplicates books, and makes one of a plain item", async ({ openTable }) => {
  const page = await (await openTable(WORLD)).join("Gamemaster", dismissWelcome);
  const stored = async (name) => (await booksIn(page, "game.items")).find((book) => book.name === name);

  const stack = await openSheet(page, "Empty Journal", "Items");
  await button(stack, "Make this a spell book").click();
  const book = page.locator(".scriptorium-book");
  await expect(book).toBeVisible();
  expect(await page.evaluate('game.items.getName("Empty Journal").system.quantity')).toBe(3);

  const names = ["Dry Boots", "Bark Ward", "Peat Slumber"];
  for (const name of names) {
    await drag(page, name, book);
    await expect(book).toContainText(name);
    // The spell is stamped next, which redraws the sidebar under a drag that has begun.
    await page.waitForFunction((name) => game.items.getName(name).flags.scriptorium?.key, name);
  }
  for (const [name, refusal] of [
    ["Dry Boots", "already holds Dry Boots"],
    ["Moth Lantern", "is full"],
    ["Lasting Loaf", "Lasting Loaf is not a spell"],
  ]) {
    await drag(page, name, book);
    await expect(notice(page, refusal)).toBeVisible();
  }
  await button(book, "Remove Bark Ward").click();
  await expect(spellsIn(book)).toHaveText(["Dry Boots", "Peat Slumber"]);
  await book.getByLabel("Language").fill(" <b>Wyrm</b> ");
  await book.getByLabel("Ciphered: Peat Slumber").click();
  await book.getByLabel("Writing").selectOption("magical");
  await expect
    .poll(() => stored("Empty Journal no. 1"))
    .toMatchObject({
      quantity: 1,
      language: "<b>Wyrm</b>",
      writing: "magical",
      pages: [{ ciphered: false }, { ciphered: true }],
    });
  const kept = `Object.values(JSON.parse(game.items.getName("Empty Journal no. 1").flags.scriptorium.spells).spells)`;
  expect(await page.evaluate(`${kept}.map(({ system }) => system.range)`)).toEqual(["The caster", "Touch"]);
  expect(await page.evaluate('game.items.getName("Dry Boots").flags.scriptorium.key')).toContain(
    "dolmenwood:",
  );
  const sheet = page.locator(".sheet", { has: book });
  await sheet.locator('[name="system.quantity"]').fill("4");
  await sheet.locator('[name="system.quantity"]').blur();
  await expect(notice(page, "keeps a quantity of 1")).toBeVisible();
  await expect(sheet.locator('[name="system.quantity"]')).toHaveValue("1");
  await close(sheet);

  const choose = async (item, entry) => {
    await (await sidebarEntry(page, "Items", item)).click({ button: "right" });
    await page.getByRole("menuitem", { name: entry }).click();
  };
  await choose("Winter in a Jar", "Make a spell book of it");
  await expect(spellsIn(book)).toHaveText(["Winter in a Jar"]);
  await close(page.locator(".sheet", { has: book }));
  await choose(BOOKS.drunic.name, "Duplicate");
  const drunic = async () => (await booksIn(page, "game.items")).filter((one) => one.language === "Drunic");
  await expect.poll(async () => new Set((await drunic()).map(({ id }) => id)).size).toBe(2);

  const answers = await page.evaluate(() => {
    const { api } = game.modules.get("scriptorium");
    const spells = game.items.filter(({ type }) => type === "Spell");
    const wishes = [
      { name: "Primer", language: "Sylvan", spells: spells.slice(0, 3) },
      { spells: spells.slice(0, 4) },
      { spells: [game.items.getName("Lasting Loaf")] },
      { spells: [undefined] },
      { language: 7 },
    ];
    return wishes.map((wish) => {
      try {
        return JSON.parse(api.bookData(wish).flags.scriptorium.book).pages.length;
      } catch (error) {
        return error.code;
      }
    });
  });
  expect(answers).toEqual([3, "book-full", "not-a-spell", "missing-document", "bad-book"]);

  const stacked = "{ ...api.bookData({ name: 'Twin' }), system: { quantity: 5 } }";
  await about(page, ODO, `void (await actor.createEmbeddedDocuments("Item", Array(2).fill(${stacked})))`);
  const twins = await booksOf(page, ODO);
  expect(twins.map(({ quantity }) => quantity)).toEqual([1, 1]);
  expect(twins[0].id).not.toBe(twins[1].id);
});

test("a book keeps its name, id and quantity as it is looted, traded and put on a horse", async ({
  openTable,
}) => {
  const NAME = "Grimoire (2)";
  const edit = ({ items }) =>
    Object.assign(
      items.find(({ _id }) => _id === BOOKS.drunic._id),
      { name: NAME },
    );
  const table = await openTable({ ...WORLD, edit });
  const page = await table.join("Player", dismissWelcome);
  const original = { name: NAME, quantity: 1, id: BOOKS.drunic._id, language: "Drunic" };
  const holding = (name) => expect.poll(() => booksOf(page, name));

  const odo = await inventory(page, ODO, { left: 320, top: 0 });
  await drag(page, NAME, odo.locator('[data-item-list="equipped"]').first());
  await holding(ODO).toMatchObject([original]);
  await expect(odo.locator(".equipped-items")).toContainText(NAME);
  await row(odo, NAME).hover();
  await row(odo, NAME).locator('[data-action="increaseQty"]').click();
  await expect(notice(page, "keeps a quantity of 1")).toBeVisible();
  await row(odo, NAME).dragTo(odo.locator(".stowed-items"));
  await expect(odo.locator(".stowed-items")).toContainText(NAME);

  const bramwell = await inventory(page, BRAMWELL, { left: 650, top: 340 });
  await about(page, ODO, "actor.sheet.bringToFront()");
  await row(odo, NAME).dragTo(bramwell, { targetPosition: { x: 700, y: 450 } });
  await holding(ODO).toEqual([]);
  await holding(BRAMWELL).toMatchObject([original]);
  expect(await about(page, ODO, "api.view(actor)")).toMatchObject({ keepsBooks: true });
  await close(odo);

  await about(page, BRAMWELL, "void actor.sheet.setPosition({ left: 700, top: 0 })");
  // Version 1.7.3 has no horses.
  const bearer = table.real ? ODO : ACTORS.dapple.name;
  await row(bramwell, NAME).dragTo(token(page, bearer));
  await holding(BRAMWELL).toEqual([]);
  await holding(bearer).toMatchObject([original]);
  await close(bramwell);

  await drag(page, NAME, await inventory(page, bearer));
  await holding(bearer).toMatchObject([
    original,
    { ...original, id: expect.not.stringMatching(original.id) },
  ]);
});

test("books and other gear reach a sheet from a compendium, each in its own way", async ({ openTable }) => {
  const table = await openTable(WORLD);
  const gm = await table.join("Gamemaster");
  const index = [
    { ...BOOKS.oldWoldish, name: "Tales (Bag of 5)" },
    { _id: "itemCandles00001", name: "Candle (6)", type: "Item" },
  ];
  await gm.evaluate(async (items) => {
    const { CompendiumCollection } = foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ label: "Loot", type: "Item" });
    await Item.createDocuments(items, { pack: pack.collection, keepId: true });
  }, index);
  // Joining afterwards, the player has the compendium's index and none of its items.
  const page = await table.join("Player", dismissWelcome);
  await page.getByRole("tab", { name: "Compendia" }).click();
  await button(page, /Loot/).click();
  const sheet = await inventory(page, ODO, { left: 320 });
  for (const { name } of index) {
    await page.locator(".compendium").getByText(name).dragTo(sheet.locator(".stowed-items"));
  }
  await expect
    .poll(() =>
      about(page, ODO, "actor.itemTypes.Item.map(({ name, system }) => [name, system.quantity]).sort()"),
    )
    .toEqual([
      ["Candle", 6],
      ["Tales (Bag of 5)", 1],
    ]);
});

test("a player sees what the holder reads, and learns a dropped spell once there are books", async ({
  openTable,
}) => {
  const sample = JSON.parse(readFileSync(new URL("../fixtures/book-flags-v1.json", import.meta.url), "utf8"));
  const scriptorium = { book: JSON.stringify(sample.book), spells: JSON.stringify(sample.spells) };
  const edit = ({ items }) =>
    items.push({ name: "Old Primer", type: "Item", flags: { scriptorium }, ownership: { default: 2 } });
  const table = await openTable({ ...WORLD, edit });
  const page = await table.join("Player", dismissWelcome);
  const book = page.locator(".scriptorium-book");
  const knows = (spell) => about(page, ODO, `actor.items.some(({ name }) => name === "${spell}")`);

  const loose = await openSheet(page, "Old Primer", "Items");
  await expect(book).toContainText("Language: oldWoldish");
  await expect(book).not.toContainText("Kettle Whisper");
  await close(loose);

  const sheet = await inventory(page, ODO);
  const gear = sheet.locator(".stowed-items");
  await drag(page, "Borrowed Shadow", gear);
  await expect.poll(() => knows("Borrowed Shadow")).toBe(true);

  for (const [name, text, spells] of [
    [BOOKS.drunic.name, `${ODO} cannot read this book.`, []],
    ["Old Primer", "only magic reveals: 1", ["Kettle Whisper"]],
  ] as const) {
    await drag(page, name, gear);
    await row(sheet, name).locator(".item-name").click();
    await expect(book).toContainText(text);
    await expect(spellsIn(book)).toHaveText([...spells]);
    await expect(book.locator("input, button")).toHaveCount(0);
    await close(page.locator(".sheet", { has: book }));
  }
  const keys = await about(
    page,
    ODO,
    `[api.view(actor).books[1].pages[0].spell.key, api.spellKey(game.items.getName("Kettle Whisper"))]`,
  );
  expect(keys).toEqual([sample.book.pages[0].spell.key, sample.book.pages[0].spell.key]);

  await drag(page, "Kettle Whisper", gear);
  const learn = page.locator(".scriptorium-window", { hasText: "Kettle Whisper" });
  await close(learn);
  await drag(page, "Lasting Loaf", gear);
  await expect.poll(() => knows("Lasting Loaf")).toBe(true);
  expect(await knows("Kettle Whisper")).toBe(false);

  const gm = await table.join("Gamemaster", dismissWelcome);
  await sidebarEntry(gm, "Items", "Acorn Volley");
  const gmSheet = await inventory(gm, ODO, { left: 320 });
  await drag(gm, "Acorn Volley", gmSheet.locator(".stowed-items"));
  await expect.poll(() => knows("Acorn Volley")).toBe(true);
  await gm.evaluate('game.settings.set("scriptorium", "enforcement", "warn")');
  await page.waitForFunction('game.settings.get("scriptorium", "enforcement") === "warn"');
  await drag(page, "Kettle Whisper", gear);
  await expect(notice(page, "without being learned")).toBeVisible();
  await expect.poll(() => knows("Kettle Whisper")).toBe(true);
});
