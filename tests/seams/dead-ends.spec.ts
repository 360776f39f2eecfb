import { beginStudy, desk, joinAsGm, openDesk, WEEK } from "../desk/desk-steps.ts";
import { beginFight, nextTurn, rollInitiative } from "../dolmenwood/combat-steps.ts";
import { accept, gold, ODO, shelf, sit } from "../dolmenwood/learning-steps.ts";
import { giveScript, knownSpells, ODILE, openMagic, WREN } from "../newera/play.ts";
import { meditate } from "../newera/script-steps.ts";
import { chooseTypes, givePath, ISOLDE, openPanel, pathField, unfoldPaths } from "../other-systems/steps.ts";
import { about, button, cards, clickAgain, dialog, dismissWelcome, must } from "../play.ts";
import { expect, rig, test } from "../table.ts";
import { give, keyOf, setSetting } from "./steps.ts";

const notice = (page, text) => page.locator(".notification", { hasText: text });
const loseBooks = (page) =>
  about(
    page,
    ODO,
    `void await actor.deleteEmbeddedDocuments("Item", api.view(actor).books.map(({ uuid }) => uuid.split(".").at(-1)))`,
  );
const asGm = async (openTable) => sit(await openTable({ world: "dolmenwood" }), "Gamemaster");

test("a rewrite whose blanks are lost says how many to buy, and is finished", async ({ openTable }) => {
  const { page, panel } = await asGm(openTable);
  await must(page, ODO, { type: "adopt" });
  await expect(button(panel, "Make spare copies")).toBeVisible();
  await loseBooks(page);
  await must(page, ODO, { type: "buy-book" });
  await button(panel, "Rewrite lost spells").click();
  await expect(dialog(page)).toContainText("Blank books needed: 1.");
  await must(page, ODO, { type: "buy-book" });
  await dialog(page).locator("[type=submit]").dispatchEvent("click");
  await expect(panel).toContainText("Running");
  await must(page, ODO, { type: "downtime", seconds: 5 * WEEK });
  await loseBooks(page);

  for (const needed of [2, 1]) {
    await expect(panel).toContainText(`Blank books needed: ${needed}.`);
    await clickAgain(button(panel, "Buy a blank book for 100gp"));
  }
  await button(panel, /^Finish in another book/).click();
  await expect.poll(async () => (await shelf(page)).flat().length).toBe(4);
  expect(await gold(page)).toBe(12_000 - 5_000 - 400);
});

test("the mentor who is clicked teaches, the GM is told who, and a rejection says whose it is", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood" });
  const [gm, { page, panel }] = [await joinAsGm(table), await sit(table, "Player")];
  await must(gm, ODO, { type: "adopt" });
  await must(gm, ODO, { type: "add-mentor", actor: await about(gm, "Mother Sedge", "actor.uuid") });
  await must(gm, ODO, {
    type: "add-mentor",
    name: "Old Tod",
    level: 6,
    spells: [await gm.evaluate(`game.items.getName("Acorn Volley").uuid`)],
  });
  await button(panel.getByRole("listitem").filter({ hasText: "Old Tod" }), "Learn Acorn Volley").click();
  await accept(page);
  await expect(button(panel, "Withdraw: Lesson in Acorn Volley")).toBeVisible();

  await button(cards(gm).last(), "Agree").click();
  await expect(dialog(gm)).toContainText("Lesson in Acorn Volley, from Old Tod.");
  await button(dialog(gm), "Cancel").click();
  await button(cards(gm).last(), "Reject").click();
  await expect(cards(page).last()).toContainText("The GM turns the lesson down.");
});

test("Research a spell says how spells are listed, and then means research", async ({ openTable }) => {
  const { page, panel } = await asGm(openTable);
  await give(page, ODO, "Ferryman's Daybook");
  await expect(button(panel, "Put my spells into books")).toBeVisible();
  await must(page, ODO, { type: "adopt" });
  expect(await gold(page)).toBe(12_000);

  await button(panel, "Research a spell").click();
  await expect(notice(page, "a compendium or a folder under Listed spells")).toBeVisible();
  await setSetting(page, "listedSpells", JSON.stringify({ version: 1, shelves: ["folderSpells0001"] }));
  await button(panel, "Research a spell").click();
  await dialog(page).getByLabel("Spell").selectOption("Heron's Patience, rank 2");
  await button(dialog(page), "Next").click();
  await expect(dialog(page).getByRole("radio", { name: "Research" })).toBeChecked();
});

test("declarations close when the foes roll, the tracker follows, and the GM can rule harm late", async ({
  openTable,
}) => {
  const { page, panel } = await asGm(openTable);
  const spell = await keyOf(page, "Moth Lantern");
  await must(page, ODO, { type: "adopt" });
  await must(page, ODO, { type: "memorise", spells: [spell] });
  await beginFight(page, [ODO, "Bog Lurker"]);
  await must(page, ODO, { type: "declare", spell });
  await rollInitiative(page, { foes: 6 });
  await expect(button(panel, "Withdraw")).toHaveCount(0);

  const combatant = `game.combat.combatants.find(({ name }) => name === "${ODO}")`;
  await page.evaluate(`${combatant}.update({ "flags.dolmenwood.declaration": null }).then(() => null)`);
  await expect(notice(page, "declarations are closed")).toBeVisible();
  await expect.poll(() => page.evaluate(`${combatant}.flags.dolmenwood.declaration`)).toBe("magic");

  await rollInitiative(page, { party: 2 });
  await nextTurn(page);
  await button(panel, "Disrupted by harm").click();
  await expect(panel).toContainText("Moth Lantern was disrupted this round.");
});

test("an invented description is text on its cast card, and dropping an approved one asks first", async ({
  openTable,
}) => {
  const { page, panel } = await asGm(openTable);
  const description = "Deals [[1d6]] to @UUID[Actor.actorSedge000001]{her}.";
  await must(page, ODO, { type: "adopt" });
  await rig(page, [1, 6], 6);
  await must(page, ODO, { type: "research", proposal: { name: "Sting", rank: 1, description } });
  for (const command of [{ type: "downtime", seconds: 4 * WEEK }, { type: "finish" }])
    await must(page, ODO, command);
  await button(panel, "Reject: Sting").click();
  await expect(dialog(page)).toContainText("Sting has been approved.");
  await button(dialog(page), "Cancel").click();

  await button(panel, "Research: Sting").click();
  await expect(panel).toContainText("Ready");
  await must(page, ODO, { type: "finish" });
  const spell = await about(page, ODO, `api.spellKey(actor.items.getName("Sting"))`);
  for (const command of [
    { type: "memorise", spells: [spell] },
    { type: "cast", spell },
  ])
    await must(page, ODO, command);
  await expect(page.locator("#chat-log .scriptorium-spell-text")).toHaveText(description);
});

test("Undo after a grant says what it takes back, and the project is announced when it is ready again", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood" });
  const [gm, { page, panel }] = [await joinAsGm(table), await sit(table, "Player")];
  await beginStudy(page, ODO);
  await expect(panel).toContainText("It goes on when the GM grants downtime.");
  await must(gm, ODO, { type: "downtime", seconds: 3 * WEEK });
  await notice(page, "can now finish").click();
  await openDesk(gm);
  await button(desk(gm), `Undo: ${ODO}`).click();
  await expect(dialog(gm).getByRole("listitem").first()).toHaveText("Downtime granted: 3 weeks.");
  await accept(gm);
  await expect(cards(page).last()).toContainText("Put back: projects and their progress, downtime.");
  await must(gm, ODO, { type: "downtime", seconds: 2 * WEEK });
  await expect(notice(page, "can now finish")).toBeVisible();
});

test("overriding a refusal of downtime still asks how long", async ({ openTable }) => {
  const { page, panel } = await asGm(openTable);
  await beginFight(page, [ODO, "Bog Lurker"]);
  await rollInitiative(page, { party: 4, foes: 2 });
  await button(panel, "Override: Grant downtime").click();
  await dialog(page).getByRole("spinbutton").fill("3");
  await accept(page);
  await expect(cards(page).last()).toContainText("Downtime granted: 3 weeks.");
});

test("stored values are read and written without Active Effects", async ({ openTable }) => {
  const gm = await (await openTable({ world: "newera" })).join("Gamemaster");
  const changes = [
    ["system.energy.max", 10],
    ["system.magic.elemental.level", 1],
  ].map(([key, value]) => ({ key, mode: 2, value: String(value) }));
  await about(
    gm,
    WREN,
    `void await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Charm", changes: ${JSON.stringify(changes)} }])`,
  );
  const script = await giveScript(gm, WREN, "Thimble Spark");
  const values = () => about(gm, WREN, "[actor.system.energy.max, actor.system.magic.elemental.level]");
  await meditate(gm, WREN);
  await must(gm, WREN, { type: "learn", script });
  expect(await values()).toEqual([40, 2]);
  await must(gm, WREN, { type: "undo" });
  expect(await values()).toEqual([10, 1]);
});

test("the desk interrupts a reading whose script has been given away", async ({ openTable }) => {
  const gm = await (await openTable({ world: "newera" })).join("Gamemaster");
  const script = await giveScript(gm, WREN, "Thimble Spark");
  await meditate(gm, WREN);
  await must(gm, WREN, { type: "learn", script });
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .delete()
        .then(() => null),
    script,
  );
  await openDesk(gm);
  await button(desk(gm), /^Interrupt/).click();
  await accept(gm);
  await expect.poll(() => knownSpells(gm, WREN)).toEqual([]);
});

test("a card's Learn is for the character whose sheet is open, and names them; Meditate warns in a trance", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  const { panel } = await openMagic(page, ODILE);
  await button(panel, "Show Read the Dust in chat").click();
  await button(cards(page).last(), "Learn").click();
  await expect(notice(page, `${ODILE}: Meditate first`)).toBeVisible();
  await meditate(page, ODILE);
  await button(panel, "Meditate").click();
  await expect(dialog(page)).toContainText("This ends the present trance, which has 1 hour left");
});

test("under typed facts honing raises the typed modifier, and a renamed character's window follows", async ({
  openTable,
}) => {
  const gm = await joinAsGm(await openTable({ world: "homebrew" }));
  await chooseTypes(gm, "newera");
  await accept(gm);
  await dismissWelcome(gm);
  await about(
    gm,
    ISOLDE,
    `void await actor.update({ "flags.scriptorium.typed": { version: 1, casterLevel: 1, elementalModifier: 3 } })`,
  );
  await gm.evaluate(
    `game.items.getName("Candle Stub").update({ "flags.scriptorium.typed": { version: 1, spellLevel: 1, spellForm: "elemental" } }).then(() => null)`,
  );
  const script = await giveScript(gm, ISOLDE, "Candle Stub");
  await meditate(gm, ISOLDE);
  await must(gm, ISOLDE, { type: "learn", script });
  const typed = () => about(gm, ISOLDE, "actor.flags.scriptorium.typed");
  expect(await typed()).toMatchObject({ elementalLevel: 1, elementalModifier: 4 });
  await must(gm, ISOLDE, { type: "undo" });
  expect(await typed()).toMatchObject({ elementalLevel: 0, elementalModifier: 3 });

  await openPanel(gm, ISOLDE);
  await about(gm, ISOLDE, `void await actor.update({ name: "Isolde Wren" })`);
  await expect(gm.locator(".scriptorium-window .window-title")).toHaveText("Scriptorium: Isolde Wren");
});

test("the set-up names paths that would spoil a field, and an invention keeps its description without one", async ({
  openTable,
}) => {
  const gm = await joinAsGm(await openTable({ world: "homebrew" }));
  await chooseTypes(gm, "dolmenwood");
  await unfoldPaths(gm);
  await givePath(gm, "Level", "system.level", "3");
  await givePath(gm, "Gold", "system.level", /Gold and Level cannot both be kept/);
  await givePath(gm, "Gold", "system.coins", "500");
  await givePath(gm, "Rank 1 slots", "system.slots.first", "2");
  await givePath(gm, "Spell description", "system.tier", /must be text/);
  await givePath(gm, "Gear description", "system.notez", /has nothing at system.notez/);
  await pathField(gm, "Quantity").fill("system.cuont");
  await expect(dialog(gm).getByRole("alert")).toContainText("Spell description, Gear description, Quantity.");
  await dialog(gm).getByLabel("Save the paths that do not work").check();
  await accept(gm);

  await about(gm, ISOLDE, `void await actor.update({ "system.coins": 2000 })`);
  await rig(gm, [6], 6);
  const research = { type: "research", proposal: { name: "Sting", rank: 1, description: "It smarts." } };
  for (const command of [
    { type: "buy-book" },
    research,
    { type: "downtime", seconds: 2 * WEEK },
    { type: "finish" },
  ])
    await must(gm, ISOLDE, command);
  expect(await about(gm, ISOLDE, "JSON.stringify(actor.items.map(({ system }) => system))")).not.toMatch(
    /notez|cuont|smarts/,
  );
  const spell = await about(gm, ISOLDE, `api.spellKey(actor.items.getName("Sting"))`);
  for (const command of [
    { type: "memorise", spells: [spell] },
    { type: "cast", spell },
  ])
    await must(gm, ISOLDE, command);
  await expect(gm.locator("#chat-log .scriptorium-spell-text")).toHaveText("It smarts.");
});
