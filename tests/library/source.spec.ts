/** The library as a campaign's one source of spells: getting them in, reading, using and correcting them. */

import { accept, finish, ODO, shelf, sit } from "../dolmenwood/learning-steps.ts";
import { WREN } from "../newera/play.ts";
import { chooseTypes } from "../other-systems/steps.ts";
import { about, button, cards, dialog, dismissWelcome, must, openSheet } from "../play.ts";
import { expect, rig, test } from "../table.ts";
import { emptied, importText, LIST, link, paste, statBlock, updateCopies } from "./source-steps.ts";
import { LIBRARY_API } from "./sync-steps.ts";
import {
  draft,
  edit,
  fillDraft,
  library,
  openWindow,
  preview,
  row,
  rows,
  search,
  select,
} from "./window-steps.ts";

test("from an empty Dolmenwood world, a player learns the corrected text of a spell that was pasted", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood", edit: emptied });
  const gm = await table.join("Gamemaster");
  if (table.real) await gm.locator(".welcome-close-btn").dispatchEvent("click");
  const steps = gm.locator(".scriptorium-panel .scriptorium-welcome");
  await expect(steps.getByRole("img", { name: "Done" })).toHaveCount(1);
  await button(steps, "Paste spells").click();
  await paste(gm, `${LIST}\nToo Grand\t9`);
  await expect(dialog(gm)).toContainText("Spells: 4. Rows left out: 1.");
  await expect(dialog(gm)).toContainText('Row 6, Too Grand: Rank is "9"');
  await expect(dialog(gm).locator(".scriptorium-stat-block").first()).toContainText(
    /Tin Echo.*Touch.*A pan repeats/,
  );
  await accept(gm);
  await expect(rows(gm)).toHaveCount(4);

  await row(gm, "Gate Yawn").click();
  await row(gm, "Tin Echo").click({ modifiers: ["Shift"] });
  await button(preview(gm), "Bind…").click();
  await dialog(gm).getByLabel("Name").fill("Cookery");
  await accept(gm);
  await expect.poll(() => shelf(gm)).toEqual([["Ladle Ward", "Tin Echo", "Gate Yawn"], ["Late Frost"]]);
  await expect(steps.getByRole("img", { name: "Done" })).toHaveCount(3);

  const player = await sit(table, "Player");
  await link(player.panel, "Tin Echo").press("Enter");
  await expect(statBlock(player.page)).toContainText(/Rank\s*1.*Touch.*A pan repeats one word/);
  await player.page.keyboard.press("Escape");
  await button(player.panel, "Learn Tin Echo").click();
  await accept(player.page);
  await expect(steps.getByRole("img", { name: "Done" })).toHaveCount(4);

  await select(gm, "Tin Echo");
  await edit(gm, { Name: "Copper Echo", Description: "<p>A pan repeats two words.</p>" });
  await expect(library(gm)).toContainText("out of date: 1.");
  await updateCopies(gm);
  await expect(library(gm)).not.toContainText("out of date");
  await must(gm, ODO, { type: "downtime", seconds: 604_800 });
  await expect(player.panel).toContainText("Study of Copper Echo");
  await finish(player, 6);
  await link(cards(player.page).last(), "Copper Echo").last().click();
  await expect(statBlock(player.page)).toContainText("two words");
  expect(
    await about(gm, ODO, "actor.itemTypes.Spell.map((one) => one.name + one.system.description)"),
  ).toEqual(["Copper Echo<p>A pan repeats two words.</p>"]);
});

test("the same in NewEra, in the system's own words", async ({ openTable }) => {
  const table = await openTable({ world: "newera", edit: emptied });
  const gm = await table.join("Gamemaster");
  await button(gm, "Paste spells").click();
  await paste(
    gm,
    "Name,Level,School,Rarity,Kind,Range,Text\nTin Echo,1,Illusion,Restricted,Quick,30 ft Cone,One word.\nSoft Edge,2,EV,1,Enchantment,,Blunts.",
  );
  await accept(gm);
  await expect(row(gm, "Soft Edge")).toContainText("Enchantment · Elemental · Evocation · Level 2 · Common");
  await select(gm, "Tin Echo");
  await button(preview(gm), "Give to…").click();
  await accept(gm);

  const player = await table.join("Player");
  const sheet = await openSheet(player, WREN);
  await sheet.locator('nav [data-tab="magic"]').click();
  await link(sheet, "Tin Echo").click();
  await expect(statBlock(player).locator("dd")).toHaveText([
    "1",
    "Illusion",
    "Quick",
    "Restricted",
    "30 ft Cone",
  ]);

  await button(preview(gm), "Edit").click();
  await fillDraft(gm, { Name: "Copper Echo", Level: "2" });
  await draft(gm).locator(".window-header .close").click();
  await select(gm, "Copper Echo");
  await button(preview(gm), "History").click();
  await expect(preview(gm)).toContainText(/Changed: Name, Level\s/);
  await updateCopies(gm);
  await rig(player, [20, 20, 1]);
  await must(player, WREN, { type: "meditate", ability: "intelligence" });
  await rig(player, [20, 20, 1]);
  await must(player, WREN, {
    type: "learn",
    script: await about(player, WREN, `actor.items.getName("Script: Copper Echo").uuid`),
  });
  expect(await about(gm, WREN, "actor.itemTypes.Spell.map((one) => [one.name, one.system.level])")).toEqual([
    ["Copper Echo", 2],
  ]);
});

test("a script follows its spell's corrected rarity, unless it is unidentified", async ({ openTable }) => {
  const gm = await (await openTable({ world: "newera" })).join("Gamemaster");
  await gm.evaluate(`${LIBRARY_API}.add([game.items.getName("Thimble Spark")])`);
  const script = `api.scriptData(game.items.getName("Thimble Spark"))`;
  await about(gm, WREN, `void (await actor.createEmbeddedDocuments("Item", [${script}, ${script}]))`);
  await about(gm, WREN, `void actor.items.getName("Script: Thimble Spark").sheet.render(true)`);
  // The system's sheet saves the rarity as text.
  await about(
    gm,
    WREN,
    `void (await Promise.all(actor.itemTypes.Item.map((item) => item.update({ "system.rarity": "1" }))))`,
  );
  await gm.getByLabel("Unidentified").check();
  const rarities = () => about(gm, WREN, "actor.itemTypes.Item.map(({ system }) => Number(system.rarity))");
  await expect.poll(rarities).toEqual([0, 1]);
  await importText(gm, "Spell\tLevel\tRarity\nThimble Spark\t1\tRare", { update: true });
  await gm.evaluate(`${LIBRARY_API}.updateCopies()`);
  expect(await rarities()).toEqual([0, 3]);
});

test("importing twice adds nothing, a changed row updates only its columns, and edited copies are left alone", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood" });
  const gm = await table.join("Gamemaster");
  expect(await importText(gm, LIST)).toEqual({ added: 4, updated: 0, same: 0, different: 0, refused: [] });
  expect(await importText(gm, LIST)).toMatchObject({ added: 0, same: 4 });
  await gm.evaluate(
    `${LIBRARY_API}.add([...game.items].filter(({ name }) => /Bark Ward|Heron|Daybook/.test(name)))`,
  );
  await must(gm, ODO, { type: "adopt" });
  const key = await about(gm, ODO, `api.spellKey(actor.items.getName("Bark Ward"))`);
  await must(gm, ODO, { type: "memorise", spells: [key] });
  await about(
    gm,
    "Mother Sedge",
    `actor.items.getName("Heron's Patience").update({ "system.range": "Her own" }).then(() => null)`,
  );

  const changed = "Name;Rank;Duration\nBark Ward;2;1 week\nHeron’s Patience;2;1 year";
  expect(await importText(gm, changed)).toMatchObject({ added: 0, different: 2 });
  expect(await importText(gm, changed, { update: true })).toMatchObject({ added: 0, updated: 2 });
  // Bark Ward in the sidebar, on Odo and in his book; the other in the sidebar, in the Daybook and in its entry.
  expect(await gm.evaluate(`${LIBRARY_API}.updateCopies()`)).toEqual({ updated: 6, edited: 1 });
  expect(await gm.evaluate(`${LIBRARY_API}.updateCopies()`)).toEqual({ updated: 0, edited: 1 });
  const bark = `actor.items.getName("Bark Ward")`;
  expect(
    await about(
      gm,
      ODO,
      `[api.spellKey(${bark}), ${bark}.system.rank, ${bark}.system.duration, ${bark}.system.range]`,
    ),
  ).toEqual([key, 2, "1 week", "Touch"]);
  await must(gm, ODO, { type: "cast", spell: key });
  expect(await about(gm, "Mother Sedge", `actor.items.getName("Heron's Patience").system.duration`)).toBe(
    "3 Turns",
  );
});

test("500 copies are updated in a few writes", async ({ openTable }) => {
  const table = await openTable({ world: "dolmenwood" });
  const gm = await table.join("Gamemaster");
  const list = (range: string) =>
    `Name,Rank,Range\n${Array.from({ length: 250 }, (_, at) => `Spell ${at},1,${range}`).join("\n")}`;
  await importText(gm, list("Near"));
  await gm.evaluate(`(async () => {
    const spells = Array.from({ length: 250 }, (_, at) => ({ name: "Spell " + at, type: "Spell", system: { range: "Near" } }));
    await Item.createDocuments(spells);
    await game.actors.getName("Mother Sedge").createEmbeddedDocuments("Item", spells);
  })()`);
  await importText(gm, list("Far"), { update: true });
  await gm.evaluate(
    `globalThis.writes = new Set(); Hooks.on("preUpdateItem", (_, __, options) => void writes.add(options))`,
  );
  expect(await gm.evaluate(`${LIBRARY_API}.updateCopies()`)).toEqual({ updated: 500, edited: 0 });
  expect(await gm.evaluate("writes.size")).toBe(2);
});

test("a tag is a source for research with no GM online and for mentors, and an entry drags as a spell", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood" });
  const gm = await sit(table, "Gamemaster");
  await importText(gm.page, LIST);
  await must(gm.page, ODO, { type: "adopt" });
  await button(gm.panel, "Listed spells").click();
  await dialog(gm.page).getByLabel("Library tag: Kitchen").check();
  await accept(gm.page);
  await button(gm.panel, "Add one with no sheet").click();
  await dialog(gm.page).getByLabel("Name", { exact: true }).fill("The Cook");
  await dialog(gm.page).getByLabel("Gate Yawn (Rank 2)").check();
  await accept(gm.page);

  await openWindow(gm.page);
  await search(gm.page).fill("spoons");
  await expect(rows(gm.page)).toHaveText([/Ladle Ward/]);
  const dataTransfer = await gm.page.evaluateHandle("new DataTransfer()");
  await row(gm.page, "Ladle Ward").dispatchEvent("dragstart", { dataTransfer });
  await row(gm.page, "Ladle Ward").dispatchEvent("dragend");
  const book = await gm.page.evaluate(
    `game.items.getName("Calfskin Book").sheet.render(true).then(({ id }) => id)`,
  );
  for (const target of ["[data-mentor]", "#items", `[id="${book}"] .scriptorium-book`])
    await gm.page.locator(target).dispatchEvent("drop", { dataTransfer });
  await expect(gm.panel.locator("[data-mentor]").getByRole("link")).toHaveText(["Gate Yawn", "Ladle Ward"]);
  await expect(link(gm.page.locator(".scriptorium-book"), "Ladle Ward")).toBeVisible();
  expect(await gm.page.evaluate(`game.items.getName("Ladle Ward").type`)).toBe("Spell");
  await gm.page.close();

  const player = await sit(table, "Player");
  await button(player.panel, "Research a spell").click();
  await expect(dialog(player.page).getByRole("option")).toHaveText([/Ladle Ward/, /Tin Echo/]);
  await dialog(player.page).getByRole("combobox").selectOption({ index: 1 });
  await expect(dialog(player.page)).toContainText("A pan repeats one word.");
  await button(dialog(player.page), "Next").click();
  await button(dialog(player.page), "Begin").click();
  await expect(player.panel).toContainText("Research of Tin Echo");
});

test("the window sorts, filters and tags, and a new spell is written on the system's sheet", async ({
  openTable,
}) => {
  const gm = await (await openTable({ world: "dolmenwood" })).join("Gamemaster");
  await importText(gm, LIST);
  await openWindow(gm);
  const dataTransfer = await gm.evaluateHandle(`{
    const transfer = new DataTransfer();
    transfer.setData("text/plain", JSON.stringify(game.actors.getName("${ODO}").toDragData()));
    transfer
  }`);
  await library(gm).getByRole("listbox").dispatchEvent("drop", { dataTransfer });
  await library(gm).getByLabel("Tag", { exact: true }).selectOption(ODO);
  await expect(rows(gm)).toHaveCount(4);
  await button(library(gm), "Clear").click();
  await library(gm).getByLabel("Nobody in the party knows it").check();
  await library(gm).getByLabel("Order").selectOption("By level or rank");
  await expect(rows(gm)).toHaveText([/Ladle Ward/, /Tin Echo/, /Gate Yawn/, /Late Frost/]);

  await button(library(gm), "Select all listed entries").click();
  await button(preview(gm), "Tag…").click();
  await dialog(gm).getByLabel("Add tags").fill("Loot");
  await dialog(gm).getByLabel("Kitchen").uncheck();
  await accept(gm);
  await expect(library(gm).getByLabel("Tag", { exact: true }).getByRole("option")).toHaveText([
    "Tag",
    "Loot",
    ODO,
  ]);

  await button(library(gm), "New spell").click();
  await fillDraft(gm, { Name: "Zinc Whisper", Range: "2 yards" });
  await button(draft(gm), "Save to the library").click();
  await select(gm, "Zinc Whisper");
  await expect(preview(gm)).toContainText("2 yards");
  await expect.poll(() => gm.evaluate(`game.items.getName("Zinc Whisper")`)).toBeUndefined();
});

test("a player reads no spell that the projection hides, and no secret block", async ({ openTable }) => {
  const table = await openTable({ world: "dolmenwood" });
  const gm = await table.join("Gamemaster");
  await about(
    gm,
    ODO,
    `actor.items.getName("Bark Ward").update({ "system.description": '<p>Bark.</p><section class="secret">MARKER</section>' }).then(() => null)`,
  );
  await must(gm, ODO, { type: "adopt" });
  await must(gm, ODO, {
    type: "memorise",
    spells: [await about(gm, ODO, `api.spellKey(actor.items.getName("Bark Ward"))`)],
  });
  const [player, guest] = [await table.join("Player"), await table.join("Guest")];
  await link(cards(player), "Bark Ward").click();
  await expect(statBlock(player)).toContainText("Bark.");
  await expect(statBlock(player)).not.toContainText("MARKER");
  await link(cards(guest), "Bark Ward").click();
  await expect(guest.locator("#notifications")).toContainText(
    "None of your characters can read about Bark Ward",
  );
});

test("a stat block shows no markup of the system's, and a reordered field is not an edit", async ({
  openTable,
}) => {
  const gm = await (await openTable({ world: "newera" })).join("Gamemaster");
  const description = "<p>It deals [1d4], or [[/r 2d6]] by night.</p>";
  const validTargets = { clothing: true, accessory: true, details: "<a>Hat</a>" };
  const data = { name: "Hum", type: "Enchantment", system: { level: 1, description, validTargets } };
  await gm.evaluate(
    async (data) => void (await game.modules.get("scriptorium").api.library.add(await Item.create(data))),
    data,
  );
  await openWindow(gm);
  await expect(preview(gm)).toContainText(/Accessory, Clothing, Hat.*It deals 1d4, or 2d6 by night/s);
  await expect(library(gm)).not.toContainText("edited");
});

test("a list goes in under a system that the GM has set up, and only once", async ({ openTable }) => {
  const gm = await (await openTable({ world: "homebrew" })).join("Gamemaster");
  await chooseTypes(gm, "dolmenwood");
  await accept(gm);
  await dismissWelcome(gm);
  expect(await importText(gm, LIST)).toMatchObject({ added: 4, refused: [] });
  expect(await importText(gm, LIST)).toMatchObject({ added: 0, same: 4 });
  await openWindow(gm);
  await expect(row(gm, "Late Frost")).toContainText("Rank 3");
});
