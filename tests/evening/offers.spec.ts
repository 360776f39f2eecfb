/** Loot and gifts: each thing is taken once, with no GM online. */

import { GUEST } from "../../practice-table/worlds/common.ts";
import { accept } from "../dolmenwood/learning-steps.ts";
import { giveScript, ODILE, openMagic, WREN } from "../newera/play.ts";
import { expectGear } from "../newera/script-steps.ts";
import { about, button, cards, dialog } from "../play.ts";
import { expect, test } from "../table.ts";

const [SPARK, STAIR] = ["Script: Thimble Spark", "Script: Back Stair"];
const WARLOCK = "Hedge Warlock";

/** Odile is the guest's, and carries nothing. */
function twoPlayers(world) {
  const odile = world.actors.find(({ name }) => name === ODILE);
  Object.assign(odile, {
    ownership: { default: 0, [GUEST]: 3 },
    items: odile.items.filter(({ type }) => type !== "Item"),
  });
}

test("of two players who take one thing at once only one gets it, and the GM's return removes the original", async ({
  openTable,
}) => {
  const table = await openTable({ world: "newera", edit: twoPlayers });
  const gm = await table.join("Gamemaster");
  for (const spell of ["Thimble Spark", "Back Stair"]) await giveScript(gm, WARLOCK, spell);
  await button((await openMagic(gm, WARLOCK)).panel, "Loot").click();
  await expect(cards(gm)).not.toContainText(WARLOCK);
  await gm.close();

  const players = await Promise.all([table.join("Player"), table.join("Guest")]);
  await cards(players[0]).getByRole("link", { name: "Thimble Spark" }).click();
  await expect(players[0].locator("article.scriptorium-stat-block")).toContainText("A spark hops");
  for (const user of ["Player", "Guest"]) table.session.line(user).delay = 150;
  for (const page of players) await button(cards(page), `Take: ${SPARK}`).waitFor();
  await Promise.all(players.map((page) => button(cards(page), `Take: ${SPARK}`).dispatchEvent("click")));
  for (const page of players) await expect(cards(page).getByText(/^Taken by/)).toHaveCount(1);
  const copies = `game.actors.filter((actor) => actor.items.getName("${SPARK}")).length`;
  await expect.poll(() => players[0].evaluate(copies)).toBe(2);

  const back = await table.join("Gamemaster");
  await expectGear(back, WARLOCK, [STAIR]);
  expect(await back.evaluate(copies)).toBe(1);
  await button(cards(back), `Put back: ${SPARK}`).click();
  await expectGear(back, WARLOCK, [STAIR, SPARK]);
  await button(cards(players[0]), `Take: ${SPARK}`).click();
  await expectGear(back, WARLOCK, [STAIR]);
  expect(await back.evaluate(copies)).toBe(1);
});

test("a gift is declined, and then accepted while its giver is away", async ({ openTable }) => {
  const table = await openTable({ world: "newera", edit: twoPlayers });
  const [giver, guest] = await Promise.all([table.join("Player"), table.join("Guest")]);
  await giveScript(giver, WREN, "Thimble Spark");
  const { panel } = await openMagic(giver, WREN);
  const offer = async () => {
    await button(panel, "Give away: Thimble Spark").click();
    await dialog(giver).getByRole("combobox").selectOption({ label: ODILE });
    await accept(giver);
  };
  await offer();
  await button(cards(guest), `Decline: ${SPARK}`).click();
  await expect(cards(giver)).toContainText("Declined");
  await offer();
  await giver.close();

  await button(cards(guest), `Accept: ${SPARK}`).click();
  await expectGear(guest, ODILE, [SPARK]);
  expect(await about(guest, WREN, "actor.itemTypes.Item.length")).toBe(1);
  await expectGear(await table.join("Player"), WREN, []);
  await expectGear(guest, ODILE, [SPARK]);
});

test("a loot card follows the name of a thing that is still on offer", async ({ openTable }) => {
  const table = await openTable({ world: "newera" });
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player")]);
  await giveScript(gm, WARLOCK, "Thimble Spark");
  await button((await openMagic(gm, WARLOCK)).panel, "Loot").click();
  await expect(cards(player)).toContainText(SPARK);
  await about(gm, WARLOCK, `void (await actor.items.getName("${SPARK}").update({ name: "Wet paper" }))`);
  await expect(button(cards(player), "Take: Wet paper")).toBeVisible();
  await expect(cards(player)).not.toContainText("Thimble Spark");
});
