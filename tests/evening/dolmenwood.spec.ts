/** The everyday loops of Dolmenwood, and what its GM gives out. */

import { desk, openDesk, PELL, WEEK, withMagicians } from "../desk/desk-steps.ts";
import { accept, knows, ODO, shelf } from "../dolmenwood/learning-steps.ts";
import { about, button, cards, dialog, must, openSheet } from "../play.ts";
import { expect, rig, test } from "../table.ts";
import { clicksOf, heightOf, joinOnLaptop } from "./counting.ts";

const SEDGE = "Mother Sedge";
const memorised = (page, name) =>
  about(page, name, "api.view(actor).ranks.flatMap(({ held }) => held).filter(Boolean).length");

async function openMagic(page, name) {
  const sheet = await openSheet(page, name);
  await sheet.locator('nav [data-tab="magic"]').click();
  return sheet.locator(".scriptorium-panel");
}

test("a magician is stocked, twelve slots are filled in fourteen clicks, and a cast and a morning take one", async ({
  openTable,
}) => {
  const page = await joinOnLaptop(await openTable({ world: "dolmenwood" }), "Gamemaster");
  const panel = await openMagic(page, SEDGE);
  await button(panel, "Stock a magician").click();
  await dialog(page).getByLabel("Level").fill("10");
  await expect(dialog(page)).toContainText("Only 13 of the 19");
  await accept(page);
  expect(
    await about(
      page,
      SEDGE,
      "[actor.system.level, actor.itemTypes.Spell.length, api.view(actor).books.length]",
    ),
  ).toEqual([10, 13, 5]);
  expect(await memorised(page, SEDGE)).toBe(14);
  await about(
    page,
    SEDGE,
    `void (await actor.update(Object.fromEntries([1, 2, 3, 4, 5].map((rank) => ["system.arcaneMagic.spellSlots.rank" + rank + ".memorized", []]))))`,
  );

  await expect(button(panel, "Memorise")).toBeInViewport({ ratio: 1 });
  expect(await heightOf(panel)).toBeLessThanOrEqual(300);
  const slots = {
    "Bark Ward": 2,
    "Dry Boots": 2,
    "Bramble Latch": 3,
    "Peat Slumber": 3,
    "Millpond Mirror": 2,
  };
  const fill = async () => {
    await button(panel, "Memorise").click();
    for (const [spell, copies] of Object.entries(slots))
      for (let copy = 0; copy < copies; copy++)
        await button(dialog(page), `Put ${spell} in a slot`).click({ delay: 0 });
    await accept(page);
  };
  expect(await clicksOf(page, fill)).toBe(14);
  await expect.poll(() => memorised(page, SEDGE)).toBe(12);

  const click = (name, left) => async () => {
    await button(panel, name).click();
    await expect.poll(() => memorised(page, SEDGE)).toBe(left);
  };
  expect(await clicksOf(page, click("Cast Dry Boots", 11))).toBe(1);
  await button(panel, "With a bonus: Bark Ward").click();
  await dialog(page).getByLabel("Amount").fill("2");
  await accept(page);
  await button(panel, "Cast Bark Ward").click();
  await expect(dialog(page).getByLabel("Amount")).toHaveValue("2");
  await accept(page);
  expect(await clicksOf(page, click("Next morning, same spells", 12))).toBe(1);
});

test("the desk gives the whole party its morning in two clicks", async ({ openTable }) => {
  const page = await joinOnLaptop(
    await openTable({ world: "dolmenwood", edit: withMagicians([PELL]) }),
    "Gamemaster",
  );
  const spell = await about(page, ODO, `api.spellKey(actor.items.getName("Bark Ward"))`);
  for (const name of [ODO, PELL])
    for (const command of [{ type: "adopt" }, { type: "memorise", spells: [spell] }, { type: "cast", spell }])
      await must(page, name, command);
  await openDesk(page);
  const morning = async () => {
    await button(desk(page), "Next morning, same spells").click();
    for (const name of [ODO, PELL]) await expect.poll(() => memorised(page, name)).toBe(1);
  };
  // Opening the desk is the other.
  expect(await clicksOf(page, morning)).toBe(1);
});

test("five queued studies take five clicks, show their cost first, and leave one card for each result", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood" });
  const [gm, page] = await Promise.all([joinOnLaptop(table, "Gamemaster"), joinOnLaptop(table, "Player")]);
  const spells = ["Kettle Whisper", "Acorn Volley", "Wandering Stile", "Heron's Patience", "Borrowed Shadow"];
  const books = `[${JSON.stringify(spells.slice(0, 3))}, ${JSON.stringify(spells.slice(3))}].map((names) => api.bookData({ spells: names.map((name) => game.items.getName(name)) }))`;
  await about(
    gm,
    ODO,
    `void [await actor.update({ "system.level": 5 }), await actor.createEmbeddedDocuments("Item", ${books})]`,
  );
  const panel = await openMagic(page, ODO);
  const queue = async () => {
    for (const spell of spells) {
      await button(panel, `Queue study of ${spell}`).click();
      await button(panel, `Take off the queue: Study of ${spell}`).waitFor();
    }
  };
  expect(await clicksOf(page, queue)).toBe(5);
  await expect(panel).toContainText("In the queue: 5, taking 9 weeks.");

  await rig(gm, [6, 1, 6, 6, 6], 6);
  await must(gm, ODO, { type: "downtime", seconds: 9 * WEEK });
  await expect(cards(page).filter({ hasText: "The work is finished" })).toHaveCount(5);
  await expect(cards(page)).toHaveCount(6);
  expect(await Promise.all(spells.map((spell) => knows(page, spell)))).toEqual([
    true,
    false,
    true,
    true,
    true,
  ]);

  await button(panel, "Study log").click();
  await expect(page.locator(".scriptorium-log")).toContainText(table.real ? "1 Grimvold 1089" : "day 1");
});

test("the desk foresees a whole queue, and its downtime is undone with all that followed", async ({
  openTable,
}) => {
  const gm = await joinOnLaptop(await openTable({ world: "dolmenwood" }), "Gamemaster");
  const [source, study] = await about(
    gm,
    ODO,
    `(await actor.update({ "system.coins.gold": 9000 }),
      await actor.createEmbeddedDocuments("Item", [game.items.getName("Ferryman's Daybook").toObject()]),
      [(await Item.implementation.create({ ...game.items.getName("Kettle Whisper").toObject(), name: "Fleeting" })).uuid,
        api.spellKey(game.items.getName("Heron's Patience"))])`,
  );
  for (const command of [
    { type: "adopt" },
    { type: "buy-book" },
    { type: "queue", project: { type: "research", source } },
    { type: "queue", project: { type: "study", spell: study } },
    {
      type: "queue",
      project: { type: "research", source: await gm.evaluate(`game.items.getName("Acorn Volley").uuid`) },
    },
  ])
    await must(gm, ODO, command);
  // Only the character's own copy of this spell is left, and its research will fail.
  await gm.evaluate(`fromUuidSync("${source}").delete().then(() => null)`);
  const state = () =>
    about(gm, ODO, "[api.view(actor), actor.system.coins, actor.items.map(({ name }) => name)]");
  const before = await state();

  await openDesk(gm);
  await button(desk(gm), "Grant downtime").click();
  await dialog(gm).getByRole("spinbutton").fill("7");
  await dialog(gm).getByLabel("Move the world's clock as well").uncheck();
  await expect(dialog(gm).getByText("will be worked to its end")).toHaveCount(3);
  await expect(dialog(gm)).toContainText("Left over: 1 week");
  await rig(gm, [1, 6, 6], 6);
  await accept(gm);
  await expect.poll(() => knows(gm, "Acorn Volley")).toBe(true);
  const told = cards(gm).filter({ hasText: /Fleeting|Heron|Acorn/ });
  await expect(button(told, /^Undo/)).toHaveText(["Undo all", "Undo"]);

  const rename = (from, to) =>
    about(gm, ODO, `void (await actor.items.getName("${from}").update({ name: "${to}" }))`);
  await rename("Heron's Patience", "Mine");
  await button(told, "Undo all").click();
  await expect(gm.locator("#notifications")).toContainText("Mine");
  await rename("Mine", "Heron's Patience");
  await button(told, "Undo all").click();
  await expect.poll(state).toEqual(before);
  await expect(told.filter({ hasText: "Taken back by the GM" })).toHaveCount(4);
});

test("an approved invention is queued from its row, and the desk foresees it behind a study begun by hand", async ({
  openTable,
}) => {
  const gm = await joinOnLaptop(await openTable({ world: "dolmenwood" }), "Gamemaster");
  const given = `actor.createEmbeddedDocuments("Item", [game.items.getName("Ferryman's Daybook").toObject()])`;
  const spell = await about(
    gm,
    ODO,
    `(await ${given}, api.spellKey(game.items.getName("Heron's Patience")))`,
  );
  for (const command of [{ type: "adopt" }, { type: "buy-book" }, { type: "study", spell }])
    await must(gm, ODO, command);
  await must(gm, ODO, {
    type: "propose",
    draft: { name: "Nettle Crown", description: "It stings.", rank: 1 },
  });
  await must(gm, ODO, await about(gm, ODO, "api.view(actor).proposals[0].approve.command"));
  const panel = await openMagic(gm, ODO);
  await button(panel, "Queue: Nettle Crown").click();
  await expect(panel).toContainText("In the queue: 1, taking 2 weeks and 1,000gp.");

  await gm.evaluate(`game.actors.getName("${ODO}").sheet.close().then(() => null)`);
  await openDesk(gm);
  await button(desk(gm), "Grant downtime").click();
  await dialog(gm).getByRole("spinbutton").fill("3");
  await expect(dialog(gm)).toContainText(
    /Heron's Patience will be ready.*Nettle Crown will have 1 week to go/,
  );
});

test("a hoard is split into volumes, a monster is stocked, and a starting book is learned", async ({
  openTable,
}) => {
  const page = await joinOnLaptop(await openTable({ world: "dolmenwood" }), "Gamemaster");
  await page.getByRole("tab", { name: "Items", exact: true }).click();
  await button(page.locator("#items"), "Make treasure").click();
  await dialog(page).getByLabel("How many spells").fill("9");
  await dialog(page).getByLabel("Highest level or rank").fill("2");
  await dialog(page).getByLabel("Name", { exact: true }).fill("Hedge Lore");
  await dialog(page).locator("[name=place]").selectOption({ label: "Folder: Spells" });
  await expect(dialog(page)).toContainText("Only 4 of the 9");
  await accept(page);
  expect(
    await page.evaluate(
      `game.items.filter(({ name }) => /Hedge/.test(name)).map(({ name, folder }) => name + folder.name).sort()`,
    ),
  ).toEqual(["Hedge Lore, volume 1Spells", "Hedge Lore, volume 2Spells"]);

  await page.evaluate(`void game.items.getName("Mossbound Grimoire").sheet.render(true)`);
  await button(page, "Give as starting book").click();
  await accept(page);
  expect([await knows(page, "Wandering Stile"), await shelf(page)]).toEqual([
    true,
    [["Kettle Whisper", "Acorn Volley", "Wandering Stile"]],
  ]);
  await must(page, ODO, { type: "undo" });
  expect([await knows(page, "Wandering Stile"), await shelf(page)]).toEqual([false, []]);

  const sheet = await openSheet(page, "Bog Lurker");
  await sheet.locator('[data-action="toggleControls"]').dispatchEvent("click");
  await page.getByText("Scriptorium", { exact: true }).last().dispatchEvent("click");
  await button(page, "Stock a magician").click();
  await accept(page);
  await expect(
    button(page.getByRole("list", { name: "Scripts and books" }), /^Spell book of an unknown magician/),
  ).toHaveCount(2);
  expect(await about(page, "Bog Lurker", "actor.itemTypes.Spell.length")).toBe(5);
});
