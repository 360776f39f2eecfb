/** The everyday loops of NewEra, and its treasure. */

import { accept } from "../dolmenwood/learning-steps.ts";
import { giveScript, knownSpells, ODILE, openMagic, WREN } from "../newera/play.ts";
import { CHEST, meditate } from "../newera/script-steps.ts";
import { about, act, button, cards, dialog, must } from "../play.ts";
import { expect, rig, test } from "../table.ts";
import { clicksOf, heightOf, joinOnLaptop } from "./counting.ts";

const gear = (page, name) => about(page, name, "actor.itemTypes.Item.map(({ name }) => name).sort()");

async function openHoardMaker(page) {
  await page.getByRole("tab", { name: "Items", exact: true }).click();
  await button(page.locator("#items"), "Make treasure").click();
}

test("twelve scripts go into a chest in six clicks, as they were previewed, and can be taken back", async ({
  openTable,
}) => {
  const page = await joinOnLaptop(await openTable({ world: "newera" }), "Gamemaster");
  await about(page, ODILE, "void (await actor.delete())");
  const lines = dialog(page).locator("output").getByRole("link");
  let shown = [];
  const clicks = await clicksOf(page, async () => {
    await openHoardMaker(page);
    await dialog(page).getByLabel("How many spells").fill("12");
    await dialog(page).locator("[name=place]").selectOption({ label: CHEST });
    await expect(lines).toHaveCount(12);
    const before = await lines.allTextContents();
    await button(dialog(page), "Reroll line 2").click();
    await expect(lines.nth(1)).not.toHaveText(before[1]);
    shown = await lines.allTextContents();
    expect(shown.toSpliced(1, 1)).toEqual(before.toSpliced(1, 1));
    await accept(page);
  });
  expect(clicks).toBeLessThanOrEqual(6);
  const held =
    "actor.itemTypes.Item.map(({ flags }) => JSON.parse(flags.scriptorium.script).spell.name).sort()";
  expect(await about(page, CHEST, held)).toEqual(shown.toSorted());

  await about(page, CHEST, `void (await actor.itemTypes.Item[0].update({ name: "Kept" }))`);
  await button(cards(page), "Undo").click();
  await expect.poll(() => gear(page, CHEST)).toEqual(["Kept"]);
});

test("a failed Meditate is retried in two clicks, and a plan learns three spells on one card", async ({
  openTable,
}) => {
  const page = await joinOnLaptop(await openTable({ world: "newera" }), "Player");
  const wanted = ["Thimble Spark", "Flinch Ward", "Steady Hover"];
  const others = [
    "Back Stair",
    "Inner Tide",
    "Moth Courier",
    "Ninth Echo",
    "Slow Avalanche",
    "Read the Dust",
  ];
  for (const spell of [...wanted, ...others]) await giveScript(page, WREN, spell);
  const { panel } = await openMagic(page, WREN);
  await expect(button(panel, "Meditate")).toBeInViewport({ ratio: 1 });
  await expect(panel.locator(".scriptorium-reason", { hasText: "Semi-Conscious" })).toHaveCount(1);
  expect(await heightOf(panel)).toBeLessThanOrEqual(300);

  await rig(page, [8, 8]);
  await must(page, WREN, { type: "meditate", ability: "intelligence" });
  const retry = async () => {
    await button(cards(page), "Wait and meditate").click();
    await accept(page);
    await expect(cards(page)).toHaveCount(2);
  };
  expect(await clicksOf(page, retry)).toBe(2);
  await must(page, WREN, { type: "pass-time", seconds: 3_600 });

  await rig(page, Array(9).fill(17));
  const trance = async () => {
    for (const spell of wanted) await panel.getByLabel(`Want ${spell}`).check();
    await expect(panel).toContainText(/Expect [\d.]+ of 3 from meditating now/);
    await button(panel, "Meditate").click();
    await accept(page);
    await button(panel, "Run the plan").click();
    await expect(cards(page).last()).toContainText("Spells learned by the plan: 3");
  };
  expect(await clicksOf(page, trance)).toBe(3 + wanted.length);
  expect((await knownSpells(page, WREN)).sort()).toEqual(wanted.toSorted());
  await expect(cards(page)).toHaveCount(5);
  await expect(panel.getByText("Scripts already learned: 3")).toBeAttached();
  await expect(panel.getByRole("link", { name: "Flinch Ward" })).toBeHidden();

  await button(panel, "Expand").click();
  await expect.poll(() => heightOf(panel)).toBeGreaterThan(300);
});

test("a plan can be stopped, api.plan names the next command, and a Learn card is short", async ({
  openTable,
}) => {
  const page = await joinOnLaptop(await openTable({ world: "newera" }), "Gamemaster");
  const spells = ["Thimble Spark", "Flinch Ward", "Steady Hover"];
  const scripts = [];
  for (const spell of spells) scripts.push(await giveScript(page, WREN, spell));
  const plan = () => about(page, WREN, `api.plan(actor, ${JSON.stringify({ scripts })})`);
  expect(await plan()).toMatchObject({ next: null, expected: 0 });
  await meditate(page, WREN);
  const { next, expected } = await plan();
  expect(expected).toBeGreaterThan(2.5);

  await rig(page, Array(9).fill(19));
  await must(page, WREN, next);
  const card = cards(page).last();
  await expect(card).toContainText(/Unlocked.*Honing/s);
  expect(await heightOf(card)).toBeLessThanOrEqual(220);
  await expect(card.locator(".scriptorium-sum").first()).toBeHidden();
  await card.locator("summary").first().click();
  await expect(card.locator(".scriptorium-sum").first()).toBeVisible();

  const { panel } = await openMagic(page, WREN);
  for (const at of [0, 1]) await panel.getByRole("checkbox").nth(at).check();
  await button(panel, "Run the plan").click();
  await button(panel, "Stop").dispatchEvent("click");
  await expect(cards(page).last()).toContainText("Spells learned by the plan: 1");
});

test("an unidentified script shows what the GM wrote until it is learned, in a book too", async ({
  openTable,
}) => {
  const table = await openTable({ world: "newera" });
  const [gm, player] = await Promise.all([joinOnLaptop(table, "Gamemaster"), table.join("Player")]);
  for (const bound of [false, true]) {
    await openHoardMaker(gm);
    await dialog(gm).getByLabel("How many spells").fill("2");
    await dialog(gm).locator("[name=place]").selectOption({ label: WREN });
    await dialog(gm)
      .getByLabel(bound ? "Psionic" : "Elemental")
      .check();
    await dialog(gm).getByLabel("Unidentified").check();
    await dialog(gm).getByLabel("What players see").fill("A damp scroll");
    await dialog(gm).getByLabel("In one book").setChecked(bound);
    await accept(gm);
  }
  await expect.poll(() => gear(player, WREN)).toEqual(["A damp scroll", "A damp scroll", "Spell book"]);
  const seen = () => about(player, WREN, "api.view(actor).scripts");
  const names = (await about(gm, WREN, "api.view(actor).scripts")).map(({ spell }) => spell.name);
  const { sheet, panel } = await openMagic(player, WREN);
  await expect(button(panel, "Learn A damp scroll")).toHaveCount(4);
  for (const name of names) expect(await sheet.innerHTML()).not.toContain(name);
  expect(await about(player, WREN, "api.plan(actor)")).toMatchObject({ afresh: 0 });

  for (const at of [0, 2]) {
    await meditate(gm, WREN);
    await rig(gm, [20, 20]);
    await must(gm, WREN, { type: "learn", script: (await seen())[at].uuid });
  }
  expect(await knownSpells(gm, WREN)).toEqual(expect.arrayContaining([names[0], names[2]]));
  const script = `actor.items.getName(${JSON.stringify(`Script: ${names[0]}`)})`;
  expect(await about(gm, WREN, `[${script}.system.rarity > 0, /scroll/.test(${script}.img)]`)).toEqual([
    true,
    false,
  ]);

  await about(player, WREN, `void actor.items.getName("Spell book").sheet.render(true)`);
  await button(player, `Take out: ${names[2]}`).click();
  await expect.poll(() => gear(player, WREN)).toContain(`Script: ${names[2]}`);
  expect(await about(gm, WREN, `api.library.add(actor.items.getName("Spell book"))`)).toMatchObject({
    added: 1,
  });
});

test("a character writes a script on a blank, and Undo gives the blank back", async ({ openTable }) => {
  const page = await (await openTable({ world: "newera" })).join("Gamemaster");
  const items = [
    {
      name: "Quill Work",
      type: "Spell",
      system: { casperObjectId: "346", rarity: 1, level: 1, school: "MM" },
    },
    { name: "Blank", type: "Item", system: { casperObjectId: "I.262.0", quantity: 1 } },
  ];
  await about(page, ODILE, `void (await actor.createEmbeddedDocuments("Item", ${JSON.stringify(items)}))`);
  const before = await gear(page, ODILE);
  await meditate(page, ODILE);
  await button((await openMagic(page, ODILE)).panel, "Write a script").click();
  await dialog(page).getByLabel("Spell").selectOption("Flinch Ward");
  await accept(page);
  await expect.poll(() => gear(page, ODILE)).toEqual(["Script: Flinch Ward", ...before.slice(1)]);
  await must(page, ODILE, { type: "undo" });
  expect(await gear(page, ODILE)).toEqual(before);
  expect(await act(page, WREN, { type: "transcribe", spell: "nothing" })).toMatchObject({
    code: "not-known",
  });
});

test("the system's blank Spell Book takes a spell, and then a script that its holder carries", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "newera" })).join("Gamemaster");
  const blank = { name: "Tome", type: "Item", system: { casperObjectId: "I.263.0", quantity: 1 } };
  await about(
    page,
    ODILE,
    `void (await actor.createEmbeddedDocuments("Item", [${JSON.stringify(blank)}]))[0].sheet.render(true)`,
  );
  for (const item of [
    `game.items.getName("Back Stair")`,
    `game.actors.getName("${ODILE}").items.getName("Script: Read the Dust")`,
  ]) {
    const dataTransfer = await page.evaluateHandle(
      `{ const made = new DataTransfer(); made.setData("text/plain", JSON.stringify(${item}.toDragData())); made }`,
    );
    await page.locator(".scriptorium-panel .scriptorium-empty").dispatchEvent("drop", { dataTransfer });
    await page
      .locator(".scriptorium-panel")
      .getByRole("link", { name: item.includes("Dust") ? "Read the Dust" : "Back Stair" })
      .waitFor();
  }
  await expect.poll(() => gear(page, ODILE)).toEqual(["Script: Paper Lantern Mirage", "Tome"]);
  expect(await about(page, ODILE, "api.view(actor).scripts.length")).toBe(3);
});
