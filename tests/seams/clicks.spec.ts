import { desk, joinAsGm, openDesk, row } from "../desk/desk-steps.ts";
import { accept, ODO, sit } from "../dolmenwood/learning-steps.ts";
import { openMagic, WREN } from "../newera/play.ts";
import { chooseTypes, ISOLDE, openPanel, pathField, typeIn, unfoldPaths } from "../other-systems/steps.ts";
import { about, button, cards, dialog, must, openSheet } from "../play.ts";
import { expect, rig, test } from "../table.ts";
import { advance, caughtUp, keyOf, MEDITATE } from "./steps.ts";

const problem = (page) => dialog(page).getByRole("alert");

async function typedWorld(openTable) {
  const gm = await (await openTable({ world: "homebrew" })).join("Gamemaster");
  await chooseTypes(gm, "newera");
  await accept(gm);
  return { gm, panel: await openPanel(gm, ISOLDE) };
}

test("a typed fact and the click that follows it both count, in order", async ({ openTable }) => {
  const { gm, panel } = await typedWorld(openTable);
  await typeIn(panel, "Wisdom modifier", "4");
  await panel.getByLabel("Fast Reader").click();
  await typeIn(panel, "Intelligence modifier", "5");
  await rig(gm, [10]);
  await button(panel, "Meditate").click({ modifiers: ["Shift"] });
  await expect(cards(gm)).toHaveCount(1);
  expect(await about(gm, ISOLDE, "actor.flags.scriptorium.typed")).toMatchObject({
    wisdom: 4,
    fastReader: true,
    intelligence: 5,
  });
  await expect(cards(gm)).toContainText("Meditation Level 15");
});

for (const delay of [0, 110]) {
  test(`a difficulty that is typed is on the card of a ${delay} ms click on Show in chat`, async ({
    openTable,
  }) => {
    const gm = await (await openTable({ world: "newera" })).join("Gamemaster");
    const sheet = await openSheet(gm, "Script: Thimble Spark", "Items");
    await sheet.locator('nav [data-tab="properties"]').click();
    await sheet.getByLabel("Difficulty").fill("23");
    await button(sheet, "Show in chat").click({ delay });
    await expect(cards(gm)).toContainText("difficulty 23");
  });
}

test("typing on the character's sheet loses neither the entry nor the click that ends it", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  const { sheet, panel } = await openMagic(page, WREN);
  await expect(panel).toContainText("Locked");
  await sheet.locator('[name="name"]').fill("Wren the Bold");
  await rig(page, [15]);
  await button(panel, "Meditate").click({ delay: 400, modifiers: ["Shift"] });
  await expect(page.locator("#chat-log .chat-message")).toContainText("Wren the Bold");
});

test("a tick of the clock touches only the time that is left", async ({ openTable }) => {
  const gm = await (await openTable({ world: "newera" })).join("Gamemaster");
  await rig(gm, [15]);
  await must(gm, WREN, MEDITATE);
  await advance(gm, 3_600);
  const { panel } = await openMagic(gm, WREN);
  await expect(panel).toContainText("1 hour left");
  await panel.evaluate((element) => {
    globalThis.touched = new Set();
    const note = (records) => records.map(({ type, target }) => touched.add(`${type} ${target.nodeName}`));
    new MutationObserver(note).observe(element, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  });
  await advance(gm, 1);
  await expect(panel).toContainText("59 minutes 59 seconds left");
  expect(await gm.evaluate("[...touched].sort()")).toEqual(["attributes PROGRESS", "characterData #text"]);
});

test("on a slow line every tick counts, and none buries the roll before it", async ({ openTable }) => {
  const table = await openTable({ world: "dolmenwood" });
  const { page, panel } = await sit(table, "Gamemaster");
  await must(page, ODO, { type: "adopt" });
  table.session.line("Gamemaster").delay = 150;
  for (const label of ["Can speak", "Hand free", "Can speak"]) await panel.getByLabel(label).click();
  const freedom =
    "[api.view(actor).canSpeak, api.view(actor).handFree, Object.keys(actor.flags.scriptorium.logbook).length]";
  await expect.poll(() => about(page, ODO, freedom), { timeout: 20_000 }).toEqual([true, false, 4]);
  table.session.line("Gamemaster").delay = 0;
  await button(cards(page).last(), "Undo").click();
  await expect
    .poll(() => about(page, ODO, "[api.view(actor).books.length, api.view(actor).handFree]"))
    .toEqual([0, false]);
});

test("a double click on Rest is one night", async ({ openTable }) => {
  const { gm, panel } = await typedWorld(openTable);
  await button(panel, "Rest").dblclick({ delay: 100 });
  await expect(gm.locator(".notification", { hasText: "has rested" })).toHaveCount(1);
  await must(gm, ISOLDE, { type: "pass-time", seconds: 1 });
  expect(await about(gm, ISOLDE, "api.view(actor).now")).toBe(6 * 3_600 + 1);
});

test("Correct writes only what was changed in it, and opens with no error", async ({ openTable }) => {
  const gm = await joinAsGm(await openTable({ world: "newera" }));
  await rig(gm, [15]);
  await must(gm, WREN, MEDITATE);
  await openDesk(gm);
  await button(row(gm, WREN), `Correct: ${WREN}`).click();
  await expect(dialog(gm).getByLabel("The trance gives advantage")).toBeVisible();
  await expect(problem(gm)).toHaveCount(0);
  await must(gm, WREN, { type: "pass-time", seconds: 1_200 });
  await dialog(gm).getByLabel("The trance gives advantage").check();
  await accept(gm);
  await expect
    .poll(() => about(gm, WREN, "api.view(actor).mind"))
    .toMatchObject({ advantage: true, leftSeconds: 2_400 });
  await button(desk(gm), /^Break trance/).click();
  await expect(cards(gm).last()).toContainText("The GM rules that something breaks the trance.");
});

test("Pass time takes its own suggestion, and a bad number gets a sentence of ours", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  const { panel } = await openMagic(page, WREN);
  await button(panel, "Meditate").click();
  await dialog(page).getByLabel("Situational modifier").fill("1.5");
  await expect(problem(page)).toHaveText("Situational modifier: Give a whole number.");
  await dialog(page).getByLabel("Situational modifier").fill("-9");
  await dialog(page).getByLabel("Minutes spent").fill("-1");
  await expect(problem(page)).toHaveText("Minutes spent: Give 0 or more.");
  await dialog(page).getByLabel("Minutes spent").fill("5");
  await rig(page, [2]);
  await accept(page);

  await must(page, WREN, { type: "pass-time", seconds: 600 });
  await button(panel, "Pass time").click();
  await expect(dialog(page).getByRole("spinbutton")).toHaveValue("1430");
  await accept(page);
  await expect(panel).toContainText("Awake");
});

test("Enter in a half-typed path saves nothing", async ({ openTable }) => {
  const gm = await (await openTable({ world: "homebrew" })).join("Gamemaster");
  await chooseTypes(gm, "newera");
  await unfoldPaths(gm);
  await pathField(gm, "Level").fill("system.lev");
  await pathField(gm, "Level").press("Enter");
  await expect(problem(gm)).toContainText("These paths do not work on the samples: Level.");
  await caughtUp(gm);
  expect(await gm.evaluate(`game.settings.get("scriptorium", "setup")`)).toBe("");
});

test("Memorise opens at its top with no error, and fills the very slots that it showed", async ({
  openTable,
}) => {
  const edit = (world) => Object.assign(world.actors[0].system, { level: 9 });
  const { page, panel } = await sit(await openTable({ world: "dolmenwood", edit }), "Player");
  await must(page, ODO, { type: "adopt" });
  await must(page, ODO, { type: "memorise", spells: [await keyOf(page, "Moth Lantern")] });
  await must(page, ODO, { type: "rest" });
  await button(panel, "Memorise").click();
  await page.setViewportSize({ width: 1366, height: 400 });
  await expect(dialog(page).getByLabel("Rank 1, slot 1")).toBeVisible();
  await expect(problem(page)).toHaveCount(0);
  expect(await dialog(page).evaluate((form) => form.parentElement.scrollTop)).toBe(0);
  await page.setViewportSize({ width: 1600, height: 1000 });
  await dialog(page).getByLabel("Rank 1, slot 1").selectOption("Dry Boots");
  await accept(page);
  const held = "api.view(actor).ranks[0].held.slice(0, 2).map((spell) => spell?.name ?? null)";
  await expect.poll(() => about(page, ODO, held)).toEqual(["Dry Boots", null]);
});

test("a double click leaves its dialog in front", async ({ openTable }) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  const { panel } = await openMagic(page, WREN);
  await button(panel, "Pass time").click();
  await expect(dialog(page)).toBeVisible();
  await button(panel, "Pass time").dispatchEvent("pointerdown");
  await button(panel, "Pass time").dispatchEvent("mousedown");
  await button(panel, "Pass time").dispatchEvent("click", { detail: 2 });
  await button(dialog(page), "Pass time").click();
  await expect(cards(page)).toHaveCount(1);
});
