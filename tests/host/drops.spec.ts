import { readFileSync } from "node:fs";
import { ACTORS, BOOKS } from "../../practice-table/worlds/dolmenwood.ts";
import { SPELLS } from "../../practice-table/worlds/homebrew.ts";
import { joinAsGm } from "../desk/desk-steps.ts";
import { ODO, sit } from "../dolmenwood/learning-steps.ts";
import { ISOLDE } from "../other-systems/steps.ts";
import { about, button, must, openSheet, sidebarEntry } from "../play.ts";
import { expect, test } from "../table.ts";
import { activate } from "./other-modules.ts";
import { carried, dragFromList, makePack, notice, token } from "./steps.ts";

const BOOK = BOOKS.drunic.name;
const CHEST = "Bog Chest";
const IN_CHEST = `game.actors.getName("${CHEST}").items.getName("${BOOK}")`;

/** Adds an actor that no player owns, with a book in it. */
const withChest = (pile?: object) => (world) =>
  world.actors.push({
    name: CHEST,
    type: "Adventurer",
    ownership: { default: 2 },
    flags: pile ? { "item-piles": { data: { enabled: true, ...pile } } } : {},
    items: [BOOKS.drunic],
  });

async function stowedGear(page) {
  const sheet = await openSheet(page, ODO);
  await sheet.locator('.tabs .item[data-tab="inventory"]').click();
  return sheet.locator(".stowed-items");
}

const copies = async (page, name) => (await carried(page, name)).filter((item) => item === BOOK).length;

test.describe("with Item Piles", () => {
  test.skip(({ systems }) => systems !== undefined, "Dolmenwood 1.7 does not know Item Piles");

  test("a book that is dragged from a pile leaves the pile", async ({ openTable }) => {
    const join = activate(await openTable({ world: "dolmenwood", edit: withChest({}) }), "item-piles");
    const [player] = await Promise.all([join("Player"), join("Gamemaster")]);
    await dragFromList(player, IN_CHEST, await stowedGear(player));
    await expect.poll(() => copies(player, CHEST)).toBe(0);
    expect(await copies(player, ODO)).toBe(1);
  });

  for (const user of ["Player", "Gamemaster"]) {
    test(`a locked pile keeps its book from the ${user}`, async ({ openTable }) => {
      const table = await openTable({ world: "dolmenwood", edit: withChest({ locked: true }) });
      const page = await activate(table, "item-piles")(user);
      await dragFromList(page, IN_CHEST, await stowedGear(page));
      await expect(notice(page, "That pile is locked.")).toBeVisible();
      expect([await copies(page, CHEST), await copies(page, ODO)]).toEqual([1, 0]);
    });
  }

  test("a book that is dropped on a token arrives once", async ({ openTable }) => {
    const gm = await activate(await openTable({ world: "dolmenwood" }), "item-piles")("Gamemaster");
    await (await sidebarEntry(gm, "Items", BOOK)).dragTo(token(gm, ODO));
    await expect(notice(gm, "Item Piles gave")).toBeVisible();
    // Writes keep their order, so a second book would have arrived before this action ends.
    await must(gm, ODO, { type: "rest" });
    expect(await copies(gm, ODO)).toBe(1);
  });
});

test("neither the panel nor a token takes a book from an actor that the player does not own", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood", edit: withChest() });
  const { page, sheet, panel } = await sit(table, "Player");
  const refusals = notice(page, `You do not own ${CHEST}.`);
  await dragFromList(page, IN_CHEST, panel.getByText("Spell books", { exact: true }));
  await expect(refusals).toHaveCount(1);
  await refusals.click();
  await sheet.locator('.window-header [data-action="close"]').click();
  await expect(refusals).toHaveCount(0);
  await dragFromList(page, IN_CHEST, token(page, ODO));
  await expect(refusals).toHaveCount(1);
  expect(await copies(page, ODO)).toBe(0);
});

test("a book from the sidebar is carried by a Creature, and refused by an actor with no inventory", async ({
  openTable,
}) => {
  const [name, _id] = ["Keen Nose", "actorKeenNose001"];
  const edit = (world) => {
    world.actors.push({ _id, name, type: "Trait" });
    world.scenes[0].tokens.push({ name, actorId: _id, actorLink: false, x: 600, y: 500 });
  };
  const gm = await joinAsGm(await openTable({ world: "dolmenwood", edit }));
  await (await sidebarEntry(gm, "Items", BOOK)).dragTo(token(gm, ACTORS.lurker.name));
  const lurkers = "game.scenes.active.tokens.getName(actor.name).actor.items.map(({ name }) => name)";
  await expect.poll(() => about(gm, ACTORS.lurker.name, lurkers)).toEqual([BOOK]);

  await (await sidebarEntry(gm, "Items", BOOK)).dragTo(token(gm, name));
  await expect(notice(gm, `${name} has no inventory`)).toBeVisible();
  const holders = "[actor, game.scenes.active.tokens.getName(actor.name).actor]";
  expect(await about(gm, name, `${holders}.map(({ items }) => items.size)`)).toEqual([0, 0]);
});

test("a sheet that reads a drop's effect gets a compendium's item at the first drop", async ({
  openTable,
}) => {
  const setup = JSON.parse(readFileSync(new URL("../fixtures/setup-v1.json", import.meta.url), "utf8"));
  const edit = (world) => Object.assign(world, { settings: { "scriptorium.setup": JSON.stringify(setup) } });
  const table = await openTable({ world: "homebrew", generation: 13, edit });
  await makePack(await table.join("Gamemaster"), "Powers", [SPELLS.lateBell]);
  const page = await table.join("Player");
  const sheet = await openSheet(page, ISOLDE);
  await page.getByRole("tab", { name: "Compendia" }).click();
  await button(page, /Powers/).click();
  await page.locator(".compendium").getByText("Late Bell").dragTo(sheet.locator("form"));
  await expect.poll(() => carried(page, ISOLDE)).toContain("Late Bell");
});
