/** Each of the demo's hints, followed to the letter. A step that the hint does not give fails the test. */
import { accept, knows, ODO } from "./dolmenwood/learning-steps.ts";
import { expect, test } from "./library/server.ts";
import { library, openWindow, preview, select } from "./library/window-steps.ts";
import { knownSpells, openMagic, WREN } from "./newera/play.ts";
import { chooseTypes, ISOLDE, openPanel } from "./other-systems/steps.ts";
import { about, button, dialog, openSheet, sidebarEntry } from "./play.ts";
import { openSharing, pasteInvitation, read } from "./sharing/steps.ts";
import { rig } from "./table.ts";

async function told(page, words) {
  expect(await page.evaluate("game.world.hint ?? game.data.world.hint")).toContain(words);
}

async function dropOnSheet(page, item, sheet) {
  const entry = await sidebarEntry(page, "Items", item);
  await entry.dragTo(sheet.locator(".window-content"), { targetPosition: { x: 300, y: 20 } });
}

async function meditateAndLearn(page, panel, spell, meditate = "Meditate") {
  await told(page, "lick Meditate and then Learn");
  await rig(page, [18, 18, 18]);
  await button(panel, meditate).click();
  await accept(page);
  await expect(panel).toContainText("Semi-Conscious");
  await button(panel, `Learn ${spell}`).click();
  await accept(page);
}

test("The Reading Room", async ({ openTable }) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  await told(page, `Open ${WREN}'s sheet, and drag a script onto it from the Items tab`);
  const { sheet, panel } = await openMagic(page, WREN);
  await dropOnSheet(page, "Script: Thimble Spark", sheet);

  await told(page, "If Meditate fails, click Wait and meditate");
  await rig(page, [1]);
  await button(panel, "Meditate").click();
  await accept(page);
  await meditateAndLearn(page, panel, "Thimble Spark", "Wait and meditate");
  await expect.poll(() => knownSpells(page, WREN)).toEqual(["Thimble Spark"]);
});

test("The Sunken Causeway", async ({ openTable }) => {
  const table = await openTable({ world: "dolmenwood" });
  const page = await table.join("Player");
  await told(page, `Open ${ODO}'s sheet, and drag the Ferryman's Daybook onto it`);
  const sheet = await openSheet(page, ODO);
  await dropOnSheet(page, "Ferryman's Daybook", sheet);
  await told(page, "On the sheet's Magic tab, click Learn beside Heron's Patience, and Begin");
  await sheet.locator('nav [data-tab="magic"]').click();
  await button(sheet, "Learn Heron's Patience").click();
  await button(dialog(page), "Begin").click();

  await told(page, "as the Gamemaster: on the same tab, click Grant downtime, and then Finish");
  const gm = await table.join("Gamemaster");
  if (table.real) await gm.locator(".welcome-close-btn").click();
  const gmSheet = await openSheet(gm, ODO);
  await gmSheet.locator('nav [data-tab="magic"]').click();
  await rig(gm, [5], 6);
  for (const label of ["Grant downtime", /^Finish: /]) {
    await button(gmSheet, label).click();
    await accept(gm);
  }
  await expect.poll(() => knows(page, "Heron's Patience")).toBe(true);
});

test("The Far Harbour", async ({ openTable, server }) => {
  const invite = () => server.invitation();
  const home = await (await openTable({ world: "newera", invite })).join("Gamemaster");
  const page = await (await openTable({ world: "newera-abroad" })).join("Gamemaster");
  await told(page, "open Spell library from the Items tab, drag the Spells folder onto it");
  await openWindow(home);
  await (await sidebarEntry(home, "Items", "Spells")).dragTo(library(home).getByRole("searchbox"));
  await expect(library(home)).toContainText("Thimble Spark");
  await told(page, "click Pair with the invitation from Share");
  await button(home, "Share").click();
  const shared = await home.getByLabel("Invitation").inputValue();
  await home.locator("dialog [type=submit]", { hasText: "Close" }).click();
  await pasteInvitation(home, shared);
  await told(page, "Then click Worlds and Invite, and pair here with that invitation");
  const worlds = await openSharing(home, "Worlds");
  await button(worlds, "Invite").click();
  await pasteInvitation(page, await worlds.getByRole("textbox").inputValue());

  await told(page, "Choose Thimble Spark and give it to Tamsin Reed");
  await select(page, "Thimble Spark");
  await button(preview(page), "Give to…").click();
  await accept(page);
  const { panel } = await openMagic(page, "Tamsin Reed");
  await meditateAndLearn(page, panel, "Thimble Spark");
  await expect.poll(() => knownSpells(page, "Tamsin Reed")).toEqual(["Thimble Spark"]);
});

test("Share gives a character's link in a world that was never paired", async ({ openTable, server }) => {
  const page = await (await openTable({ world: "newera", invite: () => server.invitation() })).join(
    "Gamemaster",
  );
  await button(page, "Share").click();
  await button(page, `Make ${WREN}'s page`).click();
  expect(await read(await page.locator("dialog").getByRole("link").getAttribute("href"))).toContain(WREN);
});

test("The Ferry House", async ({ openTable }) => {
  const page = await (await openTable({ world: "homebrew" })).join("Gamemaster");
  await told(page, "choose NewEra's rules, hero, power and thing in the set-up, and save");
  await chooseTypes(page, "newera");
  await accept(page);
  await told(page, `Open ${ISOLDE}'s sheet, click Scriptorium in its header, and make her class Scholar`);
  const panel = await openPanel(page, ISOLDE);
  await panel.getByLabel("Class").selectOption("Scholar");
  await told(page, "Drag Candle Stub onto the panel from the Items tab, and give it level 1");
  await (await sidebarEntry(page, "Items", "Candle Stub")).dragTo(panel, {
    targetPosition: { x: 40, y: 10 },
  });
  await dialog(page).getByLabel("Spell level").fill("1");
  await accept(page);
  await meditateAndLearn(page, panel, "Candle Stub");
  await expect
    .poll(() => about(page, ISOLDE, "actor.itemTypes.power.map(({ name }) => name)"))
    .toEqual(["Candle Stub"]);
});
