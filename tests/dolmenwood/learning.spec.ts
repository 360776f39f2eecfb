import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { about, act, button, cards, dialog, sidebarEntry } from "../play.ts";
import { expect, rig, test } from "../table.ts";
import { accept, finish, gold, grantDowntime, knows, ODO, shelf, sit } from "./learning-steps.ts";

const WEEK = 604_800;
const spellUuid = (page, name) => page.evaluate((name) => game.items.getName(name).uuid, name);

test("an invented spell is approved by a GM who was offline, paid for in mixed coins, and created", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood" });
  const player = await sit(table, "Player");
  const { page, panel } = player;
  const coins = { gold: 995, pellucidium: 101, silver: 3, copper: 0 };
  await about(
    page,
    ODO,
    `void (await actor.update({ system: { coins: ${JSON.stringify(coins)}, bankedGold: 2004.5 } }))`,
  );

  await button(panel, "Invent a spell").click();
  await dialog(page).getByLabel("Name", { exact: true }).press("Enter");
  await expect(dialog(page)).toContainText("Give it a name.");
  await dialog(page).getByLabel("Name", { exact: true }).fill("Toad & <i>Stool</i>");
  await dialog(page).getByLabel("What the spell does").fill("A <script>seat</script> grows.\nIt croaks.");
  await accept(page);
  await expect(panel).toContainText("Awaits the GM");
  await button(panel, "Put my spells into books").click();
  await expect(cards(page)).toHaveCount(2);

  const gm = await sit(table, "Gamemaster");
  await button(cards(gm.page), "Approve").click();
  await dialog(gm.page).getByLabel("Rank").selectOption("2");
  await dialog(gm.page).getByLabel("Chance of failure").selectOption("3");
  await accept(gm.page);
  await expect(button(cards(gm.page), "Approve")).toHaveCount(0);

  await button(panel, /^Research: Toad/).click({ clickCount: 3 });
  await expect(panel).toContainText("50%");
  expect(await about(page, ODO, "({ ...actor.system.coins })")).toEqual({
    gold: 5,
    pellucidium: 0,
    silver: 3,
    copper: 0,
  });
  if (!table.real) expect(await about(page, ODO, "actor.system.bankedGold")).toBe(4.5);

  await grantDowntime(gm);
  await finish(player, 4);
  await expect(cards(page).last()).toContainText("Toad & <i>Stool</i> is learned.");
  expect(await about(page, ODO, "actor.items.getName('Toad & <i>Stool</i>').system")).toMatchObject({
    rank: 2,
    description: "<p>A &#60;script&#62;seat&#60;<span>/</span>script&#62; grows.</p><p>It croaks.</p>",
  });
  const { violations } = await new AxeBuilder({ page: gm.page })
    .include(".scriptorium-panel")
    .disableRules("color-contrast")
    .analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
});

test("a form, a tick and a drop wait for the action that is still closing, and are not refused", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood" });
  const gm = await sit(table, "Gamemaster");
  const { page, panel } = gm;
  await act(page, ODO, { type: "adopt" });
  await (await sidebarEntry(page, "Items", "Borrowed Shadow")).dragTo(
    panel.getByText("Spell books", { exact: true }),
  );
  const line = table.session.line("Gamemaster");
  line.gate = ({ documentName }) => (documentName === "ChatMessage" ? "hold" : "pass");
  await accept(page);
  await line.held();
  const twice = 'Promise.race([1, 2].map(() => api.act(actor, { type: "rest" })))';
  expect(await about(page, ODO, twice)).toMatchObject({ code: "busy" });

  await (await sidebarEntry(page, "Actors", "Mother Sedge")).dragTo(
    panel.getByText("Mentors", { exact: true }),
  );
  await button(panel, "Grant downtime").click();
  await dialog(page).getByRole("spinbutton").fill("1");
  await dialog(page).getByRole("combobox").selectOption("604800");
  await dialog(page).locator("[type=submit]").click();
  await expect(dialog(page)).toHaveAttribute("aria-busy", "true");
  await panel.getByLabel("Left behind").first().dispatchEvent("click");
  line.gate = () => "pass";
  line.release();

  await expect(panel).toContainText("Days worked: 7 of 28.");
  await expect(panel).toContainText("Mother Sedge");
  await expect.poll(() => about(page, ODO, "api.view(actor).books[0].leftBehind")).toBe(true);
});

test("only downtime is work, and a project outlives its spell, its book and its mentor", async ({
  openTable,
}) => {
  const gm = await sit(await openTable({ world: "dolmenwood" }), "Gamemaster");
  const { page, panel } = gm;
  await button(panel, "Do this for everyone").click();
  await accept(page);
  await expect.poll(() => about(page, "Mother Sedge", "api.view(actor).books.length")).toBe(3);
  await (await sidebarEntry(page, "Items", "Borrowed Shadow")).dragTo(
    panel.getByText("Spell books", { exact: true }),
  );
  await accept(page);
  await expect.poll(() => gold(page)).toBe(10_000);

  await test.step("a fortnight of adventuring adds nothing, unless the GM says that it was downtime", async () => {
    await page.evaluate(async (name) => {
      for (let night = 0; night < 14; night++) await game.actors.getName(name).rest("overnight");
    }, ODO);
    await page.evaluate((seconds) => game.time.advance(seconds), 2 * WEEK);
    await expect(dialog(page)).toContainText("The clock has moved 2 weeks.");
    await button(dialog(page), "Cancel").click();
    await expect(panel).toContainText("Days worked: 0 of 28.");
    await page.evaluate((seconds) => game.time.advance(seconds), WEEK);
    await dialog(page).getByLabel(ODO).check();
    await accept(page);
    await expect(panel).toContainText("Days worked: 7 of 28.");
  });

  await test.step("a paused project keeps its work, and a lesson needs its mentor", async () => {
    await act(page, ODO, { type: "add-mentor", actor: await about(page, "Mother Sedge", "actor.uuid") });
    await button(panel, "Learn Acorn Volley").click();
    await dialog(page).getByRole("radio", { name: "Mentor" }).check();
    await accept(page);
    await expect(panel.getByRole("listitem").filter({ hasText: "Days worked: 7 of 28." })).toContainText(
      "Paused",
    );
    await about(page, "Mother Sedge", "void (await actor.delete())");
    await expect(panel).toContainText("Their sheet has been deleted.");
    await expect(panel).toContainText("That mentor is gone.");

    await button(panel, "Add one with no sheet").click();
    await dialog(page).getByLabel("Name", { exact: true }).fill("The Hermit");
    await dialog(page).getByLabel("Acorn Volley (Rank 1)").check();
    await accept(page);
    const before = await page.evaluate(() => game.time.worldTime);
    await button(panel, "Grant downtime").click();
    await dialog(page).getByLabel("Move the world's clock as well").check();
    await accept(page);
    await finish(gm);
    expect([await knows(page, "Acorn Volley"), await page.evaluate(() => game.time.worldTime)]).toEqual([
      true,
      before + WEEK,
    ]);
  });

  await test.step("finished work waits for another book", async () => {
    await page.evaluate(() =>
      game.items
        .getName("Borrowed Shadow")
        .delete()
        .then(() => null),
    );
    await button(panel, /^Resume: /).click();
    await grantDowntime(gm);
    await about(page, ODO, "void (await fromUuidSync(api.view(actor).books[1].uuid).delete())");
    await expect(panel).toContainText("The book meant for Borrowed Shadow is gone.");
    await button(panel, "Buy a blank book for 100gp").click();
    await rig(page, [6], 6);
    await button(panel, /^Finish in another book/).click({ modifiers: ["Shift"] });
    await expect.poll(async () => (await shelf(page))[1]).toEqual(["Borrowed Shadow"]);
    expect([await knows(page, "Borrowed Shadow"), await gold(page)]).toEqual([true, 9_900]);
  });

  await test.step("simple books go on and off with no spell lost, and none brought back", async () => {
    const simple = (on) =>
      page.evaluate(`game.settings.set("scriptorium", "simpleBooks", ${on}).then(() => null)`);
    const lost = () =>
      about(
        page,
        ODO,
        "api.view(actor).rewritable.filter(({ lost }) => lost).map(({ spell }) => spell.name)",
      );
    const [lostBefore, written] = [await lost(), (await shelf(page)).flat().sort()];
    expect([lostBefore.length, written.length]).toEqual([2, 4]);

    await simple(true);
    await button(panel, "Copy learned spells into one book").click();
    await expect.poll(async () => (await shelf(page))[0].sort()).toEqual(written);
    expect(await lost()).toEqual(lostBefore);

    await simple(false);
    await expect(panel.getByRole("list", { name: "Spell books" })).toContainText("Full");
    expect([(await shelf(page))[0].sort(), await lost()]).toEqual([written, lostBefore]);
  });
});

test("bad input gets a clear message, and loses no gold, progress or spell", async ({ openTable }) => {
  const { page, panel } = await sit(await openTable({ world: "dolmenwood" }), "Gamemaster");
  const update = (changes) => about(page, ODO, `void (await actor.update(${JSON.stringify(changes)}))`);
  const research = { type: "research", source: await spellUuid(page, "Heron's Patience") };
  await act(page, ODO, { type: "adopt" });

  expect(await act(page, "Hazel Longhorn", research)).toMatchObject({
    message:
      "This character's class gives no arcane spells at level 2. If it should, enter its slots where this character's numbers are kept, or ask the GM to.",
  });
  await update({
    "system.coins.gold": 1_999,
    "system.coins.silver": 0,
    "system.coins.copper": 0,
    "system.coins.pellucidium": 0,
  });
  expect(await act(page, ODO, { ...research, override: true })).toMatchObject({
    message: "This costs 2,000gp, and the purse holds 1,999gp. Add the gold to the sheet first.",
  });
  await update({ "system.coins.gold": 2_000 });
  const fullBook = await about(page, ODO, "api.view(actor).books[0].uuid");
  expect(await act(page, ODO, { ...research, book: fullBook, override: true })).toMatchObject({
    code: "book-full",
  });
  expect(await act(page, ODO, { ...research, book: "Item.nowhere" })).toMatchObject({ code: "missing-book" });
  expect(await gold(page)).toBe(2_000);

  await act(page, ODO, research);
  await act(page, ODO, { type: "downtime", seconds: 4 * WEEK });
  await update({ "system.level": 2 });
  await expect(panel).toContainText("gives no rank 2 slot at level 2");
  await update({
    "system.level": 3,
    "system.arcaneMagic.spellSlots.rank1.memorized": ["danglingId000000", null],
  });

  const spells = await about(page, ODO, "Array(2).fill(api.spellKey(actor.items.getName('Dry Boots')))");
  expect(await act(page, ODO, { type: "memorise", spells })).toMatchObject({ ok: true });
  await page.evaluate(() => game.time.advance(-352 * 86_400));
  await expect(dialog(page)).toContainText("50 weeks 2 days");
  await accept(page);
  await expect(panel).toContainText("1 hour ahead");

  await about(page, ODO, "void (await actor.itemTypes.Class[0].delete())");
  await expect(panel).toContainText("This character has no class.");
  await expect(panel).toContainText("Days worked: 28 of 28.");
  expect(await about(page, ODO, "actor.itemTypes.Spell.length")).toBe(4);
});

test("the stored list of shelves opens, and its spells are open to a player's research", async ({
  openTable,
}) => {
  const stored = readFileSync("tests/fixtures/listed-spells-v1.json", "utf8");
  const edit = (world) =>
    Object.assign(world, { settings: { ...world.settings, "scriptorium.listedSpells": stored } });
  const page = await (await openTable({ world: "dolmenwood", edit })).join("Player");
  await act(page, ODO, { type: "adopt" });
  const odds = (source) => about(page, ODO, `api.odds(actor, { type: "research", source: "${source}" })`);
  expect(await odds(await spellUuid(page, "Acorn Volley"))).toMatchObject({
    odds: { failure: 1 / 6, success: 5 / 6 },
  });
  expect(
    await odds(await about(page, "Mother Sedge", "actor.items.getName('Acorn Volley').uuid")),
  ).toMatchObject({ code: "not-listed" });
});
