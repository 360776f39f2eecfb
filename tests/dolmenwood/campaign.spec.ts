import { about, button, cards, clickAgain, dialog, sidebarEntry } from "../play.ts";
import { expect, test } from "../table.ts";
import { beginFight, rollInitiative } from "./combat-steps.ts";
import { accept, finish, gold, grantDowntime, knows, ODO, shelf, sit } from "./learning-steps.ts";
import { clickRest } from "./rest-steps.ts";

test("a magician's campaign, from a looted book to a disrupted spell", async ({ openTable }) => {
  test.slow();
  const table = await openTable({ world: "dolmenwood" });
  const [gm, player] = await Promise.all([sit(table, "Gamemaster"), sit(table, "Player")]);
  const { page, sheet, panel } = player;
  const lastCard = cards(page).last();
  const route = (name) => dialog(page).locator(".scriptorium-route", { hasText: new RegExp(`^\\s*${name}`) });

  await test.step("loot a book in an unknown language, and have it deciphered", async () => {
    await button(panel, "Put my spells into books").click();
    await expect
      .poll(() => shelf(page))
      .toEqual([["Moth Lantern", "Bark Ward", "Dry Boots"], ["Bramble Latch"]]);
    await (await sidebarEntry(gm.page, "Items", "Mossbound Grimoire")).dragTo(
      gm.panel.getByText("Spell books", { exact: true }),
    );
    await expect(panel).toContainText("This character cannot read it.");
    await expect(panel).not.toContainText("Kettle Whisper");
    await gm.panel.getByLabel("Understanding of Mossbound Grimoire").selectOption("magic");
  });

  await test.step("fail to study a spell, be barred, gain a level and succeed", async () => {
    await button(panel, "Learn Kettle Whisper").click();
    await expect(route("Study")).toContainText(/1 week\s+Chance of success 83.33%/);
    await expect(route("Mentor")).toContainText("No mentor of this character knows that spell.");
    await expect(route("Research")).toContainText("2 weeks and 1,000gp");
    await accept(page);
    await grantDowntime(gm);
    await expect(page.locator(".notification", { hasText: "can now finish" })).toBeVisible();
    await finish(player, 1);
    await expect(panel).toContainText("Kettle Whisper is barred until level 4.");

    await button(panel, "Learn Kettle Whisper").click();
    await expect(route("Study")).toContainText("until the character is above level 3");
    await expect(button(dialog(page), "Begin")).toBeDisabled();
    await button(dialog(page), "Cancel").click();

    await about(page, ODO, 'void (await actor.update({ "system.level": 4 }))');
    await button(panel, "Learn Kettle Whisper").click();
    await accept(page);
    await grantDowntime(gm);
    await finish(player, 2);
    await expect(lastCard).toContainText("Kettle Whisper is learned.");
    expect([await knows(page, "Kettle Whisper"), await gold(page)]).toEqual([true, 12_000]);
  });

  await test.step("learn from a mentor", async () => {
    await (await sidebarEntry(gm.page, "Actors", "Mother Sedge")).dragTo(
      gm.panel.getByText("Mentors", { exact: true }),
    );
    await button(panel, "Learn Heron's Patience").click();
    await expect(route("Mentor").getByRole("radio")).toBeChecked();
    await accept(page);
    await button(cards(gm.page), "Agree").click();
    await dialog(gm.page).getByLabel("Service asked in return").fill("Bring <b>eels</b>");
    await accept(gm.page);
    await grantDowntime(gm);
    await finish(player);
    await expect(panel).toContainText("Owed to Mother Sedge: Bring <b>eels</b>");
    await expect.poll(async () => (await shelf(page))[1]).toEqual(["Bramble Latch", "Heron's Patience"]);
  });

  await test.step("fail and then finish a research", async () => {
    await button(gm.panel, "Listed spells").click();
    await dialog(gm.page).getByRole("checkbox").first().check();
    await accept(gm.page);
    await page.waitForFunction("game.settings.get('scriptorium', 'listedSpells')");
    for (const [face, told] of [
      [1, "comes to nothing"],
      [2, "Acorn Volley is learned."],
    ] as const) {
      await button(panel, "Research a spell").click();
      await dialog(page).getByLabel("Spell").selectOption("Acorn Volley, rank 1");
      await button(dialog(page), "Next").click();
      await route("Research").getByRole("radio").check();
      await accept(page);
      await grantDowntime(gm);
      await finish(player, face);
      await expect(lastCard).toContainText(told);
    }
    expect([await knows(page, "Acorn Volley"), await gold(page)]).toEqual([true, 10_000]);
  });

  await test.step("lose the books, and rewrite four spells for 5 weeks and 5,000gp", async () => {
    await about(
      gm.page,
      ODO,
      "void (await Promise.all(api.view(actor).books.map(({ uuid }) => fromUuidSync(uuid).delete())))",
    );
    await expect(button(panel, "Put my spells into books")).toHaveCount(0);
    for (const count of [1, 2]) {
      await clickAgain(button(panel, "Buy a blank book for 100gp"));
      await expect(panel.getByText("Blank", { exact: true })).toHaveCount(count);
    }
    await button(panel, "Rewrite lost spells").click();
    for (const name of [/^Kettle/, /^Heron/, /^Acorn/])
      await dialog(page).getByRole("checkbox", { name }).uncheck();
    await expect(dialog(page)).toContainText("In all: 5 weeks and 5,000gp.");
    await accept(page);
    await grantDowntime(gm, 4);
    await expect(panel).toContainText("Days worked: 28 of 35. Left: 7.");
    await grantDowntime(gm);
    await finish(player);
    await expect
      .poll(() => shelf(page))
      .toEqual([["Moth Lantern", "Bark Ward", "Dry Boots"], ["Bramble Latch"]]);
    expect(await gold(page)).toBe(4_800);
  });

  await test.step("rest, memorise one spell twice, cast one copy and lose the other", async () => {
    await clickRest(sheet);
    await page.locator('[data-rest-type="overnight"]').click();
    await page.locator("#chat-log .rest-card").waitFor();
    await sheet.locator('nav [data-tab="magic"]').click();
    await button(panel, "Memorise").click();
    for (const slot of [1, 2])
      await dialog(page).getByLabel(`Rank 1, slot ${slot}`).selectOption("Bark Ward");
    await accept(page);
    const inMemory = sheet.locator(".memorized-slot.filled .spell-name", { hasText: "Bark Ward" });
    await expect(inMemory).toHaveCount(2);

    await button(panel, "Cast Bark Ward").click({ modifiers: ["Shift"] });
    await expect(inMemory).toHaveCount(1);

    await beginFight(gm.page, [ODO, "Bog Lurker"]);
    await button(panel, "Declare Bark Ward").click();
    await expect(lastCard).toContainText("Bark Ward is declared");
    await rollInitiative(gm.page, { party: 2, foes: 5 });
    await about(gm.page, ODO, 'void (await actor.update({ "system.hp.value": actor.system.hp.value - 1 }))');
    await expect(lastCard).toContainText("Harm disrupts Bark Ward.");
    await expect(inMemory).toHaveCount(0);
  });
});
