import { desk, joinAsGm, openDesk } from "../desk/desk-steps.ts";
import { accept, ODO } from "../dolmenwood/learning-steps.ts";
import { library, openWindow, preview, revealedData, select, stock } from "../library/window-steps.ts";
import { giveScript, knownSpells, ODILE, openMagic, WREN } from "../newera/play.ts";
import { about, act, button, cards, dialog, must, openSheet } from "../play.ts";
import { expect, rig, test } from "../table.ts";
import { caughtUp, give, keyOf, MEDITATE, observed, readable, setRollMode } from "./steps.ts";

const WARLOCK = "Hedge Warlock";
const SCRIPT = "Script: Thimble Spark";

async function seat(openTable, ...users) {
  const table = await openTable({ world: "newera", edit: observed });
  return Promise.all(users.map((user) => table.join(user)));
}

test("a blind Meditate shows its player a trance, and nothing worked from the die", async ({ openTable }) => {
  const [gm, page, guest] = await seat(openTable, "Gamemaster", "Player", "Guest");
  const script = await giveScript(page, WREN, "Thimble Spark");
  await rig(page, [14, 9, 19]);
  const { record } = await act(page, WREN, MEDITATE, { rollMode: "blind" });
  expect([record.faces, record.events, record.changes]).toEqual([[], [], []]);

  const { panel } = await openMagic(page, WREN);
  for (const seen of [panel, (await openMagic(guest, WREN)).panel]) {
    await expect(seen).toContainText("1 hour left");
    await expect(seen).toContainText("≥");
    await expect(seen).not.toContainText("Meditation Level");
  }
  expect(await about(page, WREN, "api.view(actor).mind.level")).toBeNull();
  expect(await about(page, WREN, `api.odds(actor, { type: "learn", script: "${script}" })`)).toMatchObject({
    code: "secret-odds",
  });
  expect(await about(gm, WREN, "api.view(actor).mind.level")).toBe(17);

  await button(panel, "Learn Thimble Spark").click();
  await expect(dialog(page).getByLabel("Roll mode").getByRole("option")).toHaveText(["Blind, to the GM"]);
  await accept(page);
  await expect(cards(gm).last()).toContainText("Elemental magic rises");
  expect(await knownSpells(page, WREN)).toEqual(["Thimble Spark"]);
  expect(await page.evaluate("game.messages.map(({ blind, rolls }) => [blind, rolls.length])")).toEqual([
    [true, 1],
    [true, 1],
  ]);

  await must(gm, WREN, { type: "undo" });
  await must(gm, WREN, { type: "pass-time", seconds: 600 });
  for (const watcher of [page, guest]) {
    await caughtUp(watcher);
    expect(await readable(watcher)).toEqual([]);
  }
  await button(panel, "Study log").click();
  await expect(page.locator(".scriptorium-log li")).toHaveText(Array(4).fill(/^\s*A private action/));
});

test("the cards of an NPC whom no player may see go to the GM, unless the GM picks a mode", async ({
  openTable,
}) => {
  const [gm, page] = await seat(openTable, "Gamemaster", "Player");
  await rig(gm, [15, 15]);
  await must(gm, WARLOCK, MEDITATE);
  await openDesk(gm);
  await button(desk(gm), "New scene").click();
  await expect(cards(gm).last()).toContainText("The GM begins a new scene");
  await button(desk(gm), "Next day").click();
  await expect(gm.locator(".notification", { hasText: "A day has passed" })).toBeVisible();
  await caughtUp(page);
  await expect(page.locator("#chat-log")).not.toContainText(WARLOCK);
  expect(await about(page, WARLOCK, "api.act(actor, { type: 'wake' })")).toMatchObject({
    message: expect.not.stringContaining(WARLOCK),
  });
  await expect(about(page, WARLOCK, "api.view(actor)")).rejects.toThrow("You may not look");

  await button(desk(gm), `Panel: ${WARLOCK}`).click();
  await button(gm.locator(".scriptorium-window"), "Meditate").click();
  await expect(dialog(gm).getByLabel("Roll mode")).toHaveValue("gm");
  await dialog(gm).getByLabel("Roll mode").selectOption("public");
  await accept(gm);
  await expect(page.locator("#chat-log")).toContainText(WARLOCK);
});

test("an illegible script tells a player nothing, by its name, its row or its card", async ({
  openTable,
}) => {
  const [gm, page] = await seat(openTable, "Gamemaster", "Player");
  const { sheet, panel } = await openMagic(page, WREN);
  const uuid = await give(gm, WREN, SCRIPT);
  await gm.evaluate((uuid) => void fromUuidSync(uuid).sheet.render(true), uuid);
  await gm.locator('nav [data-tab="properties"]').click();
  await button(gm, "Show in chat").click();
  await expect(cards(page).last()).toContainText("Anyone present can learn Thimble Spark");
  await expect(panel.getByRole("listitem")).toHaveCount(1);

  await gm.getByRole("checkbox", { name: "Legible" }).click();
  await expect(cards(page).last()).toContainText("The script is illegible.");
  await expect(panel.getByRole("listitem")).toHaveText([/Illegible script/]);
  for (const shown of [sheet, cards(page)]) expect(await shown.innerHTML()).not.toContain("Thimble");
  await expect(panel).not.toContainText(/%|Elemental/);
  const card = await page.evaluate("game.messages.contents.at(-1).uuid");
  expect(await act(page, ODILE, { type: "learn", script: card })).toMatchObject({ code: "script-illegible" });

  await gm.getByRole("checkbox", { name: "Legible" }).click();
  await expect.poll(() => page.evaluate((uuid) => fromUuidSync(uuid).name, uuid)).toBe(SCRIPT);
  await button(cards(gm).last(), "Withdraw").click();
  await expect(cards(page).last()).toHaveText(`${SCRIPT}No longer on show.`);
});

for (const [secretLevel, terms] of [
  [1, "Elemental 1 · 10 min"],
  [2, "Elemental 1 · 10 min"],
  [3, "Elemental · 10 min"],
  [4, "10 min"],
]) {
  test(`a script of a spell at secret level ${secretLevel} shows a player "${terms}"`, async ({
    openTable,
  }) => {
    const [gm, page] = await seat(openTable, "Gamemaster", "Player");
    await gm.evaluate(
      (level) =>
        game.items
          .getName("Thimble Spark")
          .update({ "system.secretLevel": level })
          .then(() => null),
      secretLevel,
    );
    await giveScript(gm, WREN, "Thimble Spark");
    const { sheet, panel } = await openMagic(page, WREN);
    await expect(panel.locator(".scriptorium-detail")).toHaveText(terms);
    expect(await sheet.innerHTML()).not.toContain("Thimble");
    expect(await about(gm, WREN, "api.view(actor).scripts[0].spell.name")).toBe("Thimble Spark");
  });
}

test("a script that the GM shows to nobody is on no player's card", async ({ openTable }) => {
  const [gm, page] = await seat(openTable, "Gamemaster", "Player");
  await rig(page, [15]);
  await must(page, WREN, MEDITATE);
  await setRollMode(gm, "self");
  const sheet = await openSheet(gm, SCRIPT, "Items");
  await sheet.locator('nav [data-tab="properties"]').click();
  await button(sheet, "Show in chat").click();
  await expect(cards(gm).last()).toContainText("Thimble Spark");
  await setRollMode(gm, "public");
  await must(gm, WREN, { type: "pass-time", seconds: 60 });
  await expect(cards(page).last()).toContainText("Time passed");
  expect(await page.locator("#chat-log").innerHTML()).not.toContain("Thimble");
});

test("a player in Blind mode still reads, and can withdraw, a card that has no roll", async ({
  openTable,
}) => {
  const [page, guest] = await seat(openTable, "Player", "Guest");
  await setRollMode(page, "blind");
  const { panel } = await openMagic(page, ODILE);
  await button(panel, "Show Read the Dust in chat").click();
  await expect(button(cards(page).last(), "Withdraw")).toBeVisible();
  await must(page, ODILE, { type: "pass-time", seconds: 60 });
  await expect(cards(page).last()).toContainText("Time passed");
  await caughtUp(guest);
  expect(await readable(guest)).toEqual([]);
});

test("a revealed script or spell tells players what its item would", async ({ openTable }) => {
  const [gm, page] = await seat(openTable, "Gamemaster", "Player");
  await gm.evaluate(async (name) => {
    const item = game.items.getName(name);
    const script = JSON.stringify({ ...JSON.parse(item.flags.scriptorium.script), legible: false });
    await item.update({ "flags.scriptorium.script": script });
    await game.items.getName("Ninth Echo").update({ "system.secretLevel": 4 });
  }, SCRIPT);
  await stock(gm, SCRIPT, "Ninth Echo", "Script: Read the Dust");
  await openWindow(gm);
  await button(library(gm), "Reveal all listed entries to players").click();
  await accept(gm);
  const revealed = () => revealedData(page);
  await expect.poll(revealed).toContain("Read the Dust");
  expect(await revealed()).not.toMatch(/Thimble|Ninth|elemental/);
});

test("a revealed book leaves out its ciphered pages, and all of a language that the party cannot read", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood" });
  const [gm, page] = [await joinAsGm(table), await table.join("Player")];
  const [plain, ciphered, foreign] = await gm.evaluate(async () => {
    const [daybook, grimoire] = ["Ferryman's Daybook", "Mossbound Grimoire"].map((name) =>
      game.items.getName(name),
    );
    const book = JSON.parse(daybook.flags.scriptorium.book);
    book.pages[1].ciphered = true;
    await daybook.update({ "flags.scriptorium.book": JSON.stringify(book) });
    return [book.pages[0], book.pages[1], JSON.parse(grimoire.flags.scriptorium.book).pages[0]].map(
      ({ spell }) => spell.name,
    );
  });
  await stock(gm, "Ferryman's Daybook", "Mossbound Grimoire");
  await openWindow(gm);
  await button(library(gm), "Reveal all listed entries to players").click();
  await accept(gm);
  await openWindow(page);
  await select(page, "Ferryman's Daybook");
  await expect(preview(page)).toContainText(plain);
  const revealed = await revealedData(page);
  for (const secret of [ciphered, foreign]) expect(revealed).not.toContain(secret);
});

test("a request reaches the GM from Self Roll, and free books for everyone name no hidden NPC", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood" });
  const [gm, page] = [await joinAsGm(table), await table.join("Player")];
  await setRollMode(page, "self");
  await must(page, ODO, { type: "propose", draft: { name: "Toad Step", rank: 1 } });
  await expect(button(cards(gm).last(), "Approve")).toBeVisible();

  const sheet = await openSheet(gm, ODO);
  await sheet.locator('nav [data-tab="magic"]').click();
  await button(sheet, "Do this for everyone").click();
  await expect(dialog(gm).getByRole("checkbox")).toHaveCount(2);
  await accept(gm);
  await expect(cards(gm)).toHaveCount(3);
  await caughtUp(page);
  await expect(page.locator("#chat-log")).not.toContainText("Mother Sedge");
});

test("a cast card leaves out secret blocks, and a bonus does not name its hidden caster", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood" });
  const [gm, page] = [await joinAsGm(table), await table.join("Player")];
  const spell = await keyOf(gm, "Moth Lantern");
  const description = '<p>Moths.</p><section class="secret"><p>They spy.</p></section>';
  await about(
    gm,
    ODO,
    `void await actor.items.getName("Moth Lantern").update({ "system.description": '${description}' })`,
  );
  const bonus = {
    targets: [await about(gm, ODO, "actor.uuid")],
    statistic: "attack",
    amount: 1,
    seconds: 3_600,
  };
  for (const name of [ODO, "Mother Sedge"])
    for (const command of [
      { type: "adopt" },
      { type: "memorise", spells: [spell] },
      { type: "cast", spell, bonus },
    ])
      await must(gm, name, command);
  const sheet = await openSheet(page, ODO);
  await sheet.locator('nav [data-tab="magic"]').click();
  await expect(sheet).toContainText("A spell, from Someone.");
  await expect(page.locator("#chat-log")).toContainText("Moths.");
  expect(await page.locator("#chat-log").innerHTML()).not.toMatch(/They spy|Sedge/);
});

test("a stored script cannot be shown, and one on show is out of view once it is stored", async ({
  openTable,
}) => {
  const [page] = await seat(openTable, "Player");
  const { panel } = await openMagic(page, ODILE);
  await button(panel, "Show Read the Dust in chat").click();
  await expect(cards(page)).toHaveCount(1);
  await about(
    page,
    ODILE,
    `void await actor.items.getName("Script: Read the Dust").update({ "system.stored": true })`,
  );
  const script = await page.evaluate("game.messages.contents.at(-1).uuid");
  expect(await act(page, WREN, { type: "learn", script })).toMatchObject({ code: "script-out-of-view" });
  await button(panel, "Show Read the Dust in chat").click();
  await expect(page.locator(".notification", { hasText: "is in storage" })).toBeVisible();
});

test("with Dice So Nice, the dice land before the sheet changes, for the card's readers, and once", async ({
  openTable,
}) => {
  const [page] = await seat(openTable, "Player");
  await page.evaluate(() => {
    globalThis.shown = [];
    game.dice3d = {
      showForRoll: (roll, _, __, users, blind) =>
        new Promise((land) => shown.push({ total: roll.total, users, blind, land })),
    };
  });
  await rig(page, [14]);
  const acting = act(page, WREN, MEDITATE, { rollMode: "blind" });
  await page.waitForFunction("shown.length > 0");
  await caughtUp(page);
  expect(await about(page, WREN, "api.view(actor).mind.type")).toBe("awake");
  await page.evaluate("shown[0].land()");
  expect(await acting).toMatchObject({ ok: true });
  expect(await page.evaluate("shown")).toMatchObject([
    { total: 17, users: ["userGamemaster01"], blind: true },
  ]);
  expect(await page.evaluate(`game.messages.contents.at(-1).flags["dice-so-nice"]`)).toEqual({ skip: true });
});
