/** Each game's main job on each Foundry, by a path that crosses every seam in `scripts/foundry`. */
import { readFileSync } from "node:fs";
import { accept, finish, grantDowntime, knows, ODO, shelf, sit } from "./dolmenwood/learning-steps.ts";
import { library, openWindow, rows, stock } from "./library/window-steps.ts";
import { knownSpells, openMagic, WREN } from "./newera/play.ts";
import { chooseFromMenu, notice, token } from "./newera/script-steps.ts";
import { about, button, cards, clickAgain, dialog, ended, openSheet, sidebarEntry } from "./play.ts";
import { expect, rig, test } from "./table.ts";

const SHIFT = { modifiers: ["Shift"] };

const audiences = (page) =>
  page.evaluate(() =>
    game.messages.map(({ whisper, blind }) => [whisper.map((id) => game.users.get(id).name), blind]),
  );

/** Exports an open library that holds this entry, and gives the path of the file. */
async function exported(page, name) {
  await expect(rows(page)).toContainText([name]);
  expect(await page.evaluate("game.packs.get('world.scriptorium-library').index.size")).toBeGreaterThan(0);
  const exporting = page.waitForEvent("download");
  await button(library(page), "Export").click();
  const file = await (await exporting).path();
  expect(readFileSync(file, "utf8")).toContain(name);
  return file;
}

for (const generation of [12, 13, 14]) {
  const insecure = generation === 14;
  const where = `Foundry ${generation}${insecure ? ", from an origin that is not secure" : ""}`;

  test(`a NewEra script is made, learned and shelved on ${where}`, async ({ openTable, systems }) => {
    test.skip(systems !== undefined && generation !== 12, "The real system is for Foundry 12");
    test.slow();
    const page = await (await openTable({ world: "newera", generation, insecure })).join("Gamemaster");
    expect(await page.evaluate("[game.release.generation, isSecureContext]")).toEqual([
      generation,
      !insecure,
    ]);

    await test.step("make a script by the context menu, and drop it on a token", async () => {
      await chooseFromMenu(page, "Warm Pockets", "Make a script");
      await expect(notice(page, "is in the Items sidebar")).toBeVisible();
      const made = await page.evaluate(() => game.items.contents.at(-1).id);
      await page.locator(`#items [data-entry-id="${made}"]`).dragTo(token(page, WREN));
    });

    await test.step("meditate in private from the header's window, and learn blind from the card", async () => {
      const sheet = await openSheet(page, WREN);
      await sheet.locator(".scriptorium-open").click();
      const window = page.locator(".scriptorium-window");
      await expect(button(window, "Learn Warm Pockets")).toBeDisabled();
      await rig(page, [19, 19, 19]);
      await button(window, "Meditate").click();
      await dialog(page).getByLabel("Roll mode").selectOption("gm");
      await accept(page);
      await expect(button(window, "Learn Warm Pockets")).toBeEnabled();
      await ended(page, WREN);

      await page.locator("#chat-controls select").selectOption({ label: "Blind GM Roll" });
      await button(cards(page).last(), "Learn Warm Pockets").click(SHIFT);
      await expect(cards(page).last()).toContainText("Unlocked!");
      expect(await knownSpells(page, WREN)).toEqual(["Warm Pockets"]);
      expect(await audiences(page)).toEqual([
        [["Gamemaster"], false],
        [["Gamemaster"], true],
      ]);
      await ended(page, WREN);
      await button(window, /^Close/).click();
      await about(page, WREN, "void (await actor.sheet.close())");
    });

    await test.step("shelve a script in the library, and carry it to another world in a file", async () => {
      const name = "Script: Thimble Spark";
      await openWindow(page);
      await (await sidebarEntry(page, "Items", name)).dragTo(library(page).getByText("The library is empty"));
      const file = await exported(page, name);

      const abroad = await (await openTable({ world: "newera-abroad", generation, insecure })).join(
        "Gamemaster",
      );
      await openWindow(abroad);
      await library(abroad).locator("input[type=file]").setInputFiles(file);
      await accept(abroad);
      await expect(rows(abroad)).toContainText([name]);
    });
  });
}

for (const generation of [13, 14]) {
  test(`a Dolmenwood book is made, studied and shelved on Foundry ${generation}`, async ({
    openTable,
    systems,
  }) => {
    test.skip(systems !== undefined && generation !== 13, "The real system is for Foundry 13");
    test.slow();
    const seat = await sit(await openTable({ world: "dolmenwood", generation }), "Gamemaster");
    const { page, sheet, panel } = seat;

    await test.step("make a book by the context menu, and drop it on the sheet", async () => {
      await button(panel, "Put my spells into books").click();
      await expect.poll(async () => (await shelf(page)).flat()).toContain("Bark Ward");
      await chooseFromMenu(page, "Acorn Volley", "Make a spell book of it");
      const book = page.locator(".sheet").filter({ hasText: "Acorn Volley" });
      await book.locator("[data-action=close]").click();
      const made = await page.evaluate(() => game.items.contents.at(-1).id);
      await page
        .locator(`#items [data-entry-id="${made}"]`)
        .dragTo(panel.getByText("Spell books", { exact: true }));
    });

    await test.step("study it from the header's window, and roll in private", async () => {
      await sheet.locator("[data-action=toggleControls]").click();
      await button(sheet, "Scriptorium").click();
      const inWindow = { ...seat, panel: page.locator(".scriptorium-window .scriptorium-panel") };
      await button(inWindow.panel, "Learn Acorn Volley").click();
      await accept(page);
      await grantDowntime(inWindow);
      await page.locator("#chat-controls select").selectOption({ label: "Self Roll" });
      await finish(inWindow, 6);
      await expect(cards(page).last()).toContainText("Acorn Volley is learned.");
      expect(await knows(page, "Acorn Volley")).toBe(true);
      expect((await audiences(page)).at(-1)).toEqual([["Gamemaster"], false]);
      await ended(page, ODO);
    });

    await test.step("shelve a book in the library, and export it", async () => {
      await stock(page, "Mossbound Grimoire");
      await openWindow(page);
      await exported(page, "Mossbound Grimoire");
    });
  });
}

test("closing the prompt for manual dice spends nothing, and answering it counts the face given", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "newera" })).join("Gamemaster");
  await page.evaluate(() => game.settings.set("core", "diceConfiguration", { d20: "manual" }));
  const { panel } = await openMagic(page, WREN);
  const prompt = page.locator(".roll-resolver");
  const everything = () => page.evaluate(() => JSON.stringify(game.data.store));
  const before = await everything();
  // Foundry makes up a face for a closed prompt, and this one would succeed.
  await rig(page, [20]);

  await button(panel, "Meditate").click(SHIFT);
  await button(prompt, /^Close/).click();
  await expect(notice(page, "The dice were not rolled")).toBeVisible();
  expect(await everything()).toBe(before);

  await clickAgain(button(panel, "Meditate"), SHIFT);
  await prompt.getByLabel("d20").fill("14");
  await button(prompt, "Submit Rolls").click();
  await expect(panel).toContainText("Meditation Level 17");
  await expect(cards(page)).toHaveCount(1);
});
