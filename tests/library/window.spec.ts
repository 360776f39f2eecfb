import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { knownSpells, WREN } from "../newera/play.ts";
import { expectGear, study, token } from "../newera/script-steps.ts";
import { about, button, dialog, dismissWelcome, sidebarEntry } from "../play.ts";
import { expect, test } from "./server.ts";
import {
  answerReach,
  edit,
  field,
  fillDraft,
  library,
  openWindow,
  preview,
  revealedData,
  row,
  rows,
  saveDraft,
  search,
  select,
  stock,
  syncBar,
} from "./window-steps.ts";

const TAMSIN = "Tamsin Reed";
const SCRIPT = "Script: Thimble Spark";

const names = (page) => rows(page).locator("[data-part=name]");
const filter = (page, name, label) => library(page).getByRole("combobox", { name }).selectOption({ label });
const accept = (page, label) => button(dialog(page), label).click();

async function expectAccessible(page) {
  for (const theme of ["dark", "light"]) {
    await expect(page.locator("body")).toHaveClass(new RegExp(`theme-${theme}`));
    const { violations, passes } = await new AxeBuilder({ page })
      .include(".scriptorium-library")
      .setLegacyMode()
      .analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, theme).toEqual([]);
    expect(passes.map(({ id }) => id)).toContain("aria-required-children");
    await page.locator("#toolbar [aria-pressed]").dispatchEvent("click");
  }
}

async function importEntries(page, entries) {
  const buffer = Buffer.from(JSON.stringify({ version: 1, entries }));
  await library(page)
    .locator("[type=file]")
    .setInputFiles({ name: "gift.json", mimeType: "application/json", buffer });
  await accept(page, "Add");
}

async function pushFromLaterRelease(server, content) {
  const token = "ab".repeat(32);
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const post = (path, body) =>
    fetch(`${server.url}/v1/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
  await post("pair", { code: await server.invite(), token, world: "Tomorrow" });
  await post("changes", {
    changes: [{ entry: "later", id: "first", base: null, document: { content, rivals: [] } }],
  });
}

function spell(id, item) {
  const system = { level: 1, rarity: 1, school: "PY", castType: "S", ...item.system };
  const facts = { key: `newera:${id.padStart(16, "0")}`, level: 1 };
  const frame = { version: 1, kind: "spell", system: "newera-sol366", ruleset: "newera" };
  return { id, content: { ...frame, facts, item: { type: "Spell", ...item, system } } };
}

test("two worlds pair, share a script that is then learned, edit it offline and resolve the conflict", async ({
  openTable,
  server,
}) => {
  const [home, abroad] = await Promise.all(
    ["newera", "newera-abroad"].map(async (world) => {
      const page = await (await openTable({ world, generation: 13 })).join("Gamemaster");
      await openWindow(page);
      return page;
    }),
  );
  await dismissWelcome(abroad);
  for (const page of [home, abroad]) {
    await button(syncBar(page), "Pair…").click();
    await field(page, "Invitation or address").fill(server.url);
    await field(page, "Code, if you have no invitation").fill(await server.invite());
    await accept(page, "Pair");
    await expect(syncBar(page)).toContainText("Last sync");
  }

  await (await sidebarEntry(home, "Items", SCRIPT)).dragTo(library(home).getByText("The library is empty"));
  await expect(preview(abroad)).toContainText(`Origin: ${await home.evaluate("game.world.title")}`);
  await expect(preview(abroad)).toContainText("Nobody in the party knows it");
  const place = (left) =>
    abroad.evaluate(
      (left) =>
        [...foundry.applications.instances.values()]
          .find(({ title }) => title === "Spell library")
          .setPosition({ left }),
      left,
    );
  await place(700);
  await row(abroad, SCRIPT).dragTo(token(abroad, TAMSIN));
  await expectGear(abroad, TAMSIN, [SCRIPT]);
  expect(await study(abroad, TAMSIN, SCRIPT)).toMatchObject({ ok: true });
  expect(await knownSpells(abroad, TAMSIN)).toEqual(["Thimble Spark"]);
  await expect(preview(abroad)).toContainText(`Known by ${TAMSIN}`);

  await server.kill();
  await edit(home, { Name: "Scorched Note" });
  await edit(abroad, { Name: "Salted Note" }, "everywhere");
  for (const page of [home, abroad])
    await expect(syncBar(page)).toContainText(/cannot be reached.*1 waiting/s);
  await server.start();
  for (const page of [home, abroad]) await button(syncBar(page), "Sync now").click();
  await button(syncBar(home), "Conflicts: 1").click();
  await expect(preview(abroad).locator("mark")).toHaveCount(2);
  const sides = await preview(abroad).locator("mark").allTextContents();
  expect(sides.toSorted()).toEqual(["Salted", "Scorched"]);
  await button(preview(abroad), "History").click();
  await expect(preview(abroad)).toContainText(`Added as ${SCRIPT}`);
  await expectAccessible(abroad);
  await button(preview(abroad), "Keep this").nth(sides.indexOf("Salted")).click();
  await expect(library(home)).toContainText("No entry matches.");
  await button(library(home), "Clear").click();
  await expect(names(home)).toHaveText(["Salted Note"]);
  await expect(library(abroad)).not.toContainText("Keep this");
  await expectGear(abroad, TAMSIN, [SCRIPT]);
});

test("an open form keeps another world's edit, and entries are rejoined, restored, kept both ways and listed when too new", async ({
  openTable,
  server,
}) => {
  const [home, abroad] = await Promise.all(
    ["newera", "newera-abroad"].map(async (world) => (await openTable({ world })).join("Gamemaster")),
  );
  await stock(home, "Thimble Spark");
  for (const page of [home, abroad]) {
    await server.pair(page);
    await openWindow(page);
  }
  await button(preview(home), "Edit").click();
  await fillDraft(home, { Name: "Thimble Flare" });
  await edit(abroad, { Level: "3" }, "everywhere");
  await expect(rows(home)).toContainText("Level 3");
  await saveDraft(home);
  await expect(row(abroad, "Thimble Flare")).toContainText("Level 3");

  await edit(abroad, { Name: "Harbour Spark" }, "only here");
  await expect(row(abroad, "Harbour Spark").getByRole("img", { name: "Changed only here" })).toBeVisible();
  await button(preview(abroad), "Rejoin").click();
  await accept(abroad, "Rejoin");
  await expect(names(abroad)).toHaveText(["Thimble Flare"]);

  await button(preview(home), "Remove").click();
  await accept(home, "Remove");
  await expect(rows(abroad)).toHaveCount(0);
  await filter(abroad, "Status", "Removed");
  await select(abroad, "Thimble Flare");
  await button(preview(abroad), "History").click();
  await expect(preview(abroad)).toContainText("Changed: Name");
  await button(preview(abroad), "Restore").last().click();
  await answerReach(abroad, "everywhere");
  await expect(row(home, "Thimble Spark")).toContainText("Level 1");

  await button(library(abroad), "Clear").click();
  await server.kill();
  await edit(home, { Name: "Thimble Glint" });
  await edit(abroad, { Name: "Thimble Gleam" }, "everywhere");
  await server.start();
  for (const page of [home, abroad]) await button(syncBar(page), "Sync now").click();
  await button(preview(home), "Keep both").click();
  await expect(names(abroad)).toHaveText(["Thimble Gleam", "Thimble Glint"]);

  await pushFromLaterRelease(server, { version: 2, item: { name: "Unborn Charm" } });
  await select(abroad, "Unborn Charm");
  await expect(preview(abroad)).toContainText(/cannot be used here.*newer/);
  await expect(preview(abroad).getByRole("button")).toHaveText(["History", "Remove"]);

  await button(syncBar(abroad), "Unpair").click();
  await accept(abroad, "Unpair");
  await expect(syncBar(abroad)).toContainText("Not paired");
  await expect(rows(abroad)).toHaveCount(3);
});

test("the GM searches, filters, trusts and hands out by keyboard, and an entry's words stay inert", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "newera", generation: 13 })).join("Gamemaster");
  await stock(page);
  await openWindow(page);
  const markup = '<img src="x" onerror="globalThis.ran = true">';
  const description = `<p>Rings twice.</p>${markup}<a data-scriptorium="remove">More</a>`;
  const name = `Écho ${markup}`;
  const many = Array.from({ length: 60 }, (_, index) => spell(`b${index}`, { name: `Zephyr ${index}` }));
  const foreign = spell("c", { name: "Foreign Charm" });
  foreign.content.system = "another-game";
  const suspect = spell("a", {
    name,
    img: "gone.png",
    effects: [{ name: "Ringing" }],
    system: { description },
  });
  await importEntries(page, [suspect, foreign, ...many]);
  await expect(library(page).getByRole("status")).toHaveText("79 of 79");
  expect(await rows(page).count()).toBeLessThan(25);
  await library(page).getByRole("listbox").press("End");
  await expect(row(page, "Zephyr 59")).toBeInViewport();
  await expect(preview(page).getByRole("heading")).toHaveText("Zephyr 59");

  await search(page).fill("foreign");
  await expect(button(preview(page), "Give to…")).toHaveAccessibleDescription(/another-game/);
  await search(page).fill("ECHO");
  await expect(names(page)).toHaveText([name, "Ninth Echo"]);
  await expect(preview(page)).toContainText("Rings twice.");
  await expect(row(page, name).locator("img")).toBeHidden();
  await expect(preview(page).getByText("More")).not.toHaveAttribute("data-scriptorium");
  await button(preview(page), "History").click();
  await expect(preview(page)).toContainText("A server keeps them all.");
  await button(preview(page), "Trust gift.json").click();
  await accept(page, "Trust");
  await button(preview(page), "Withdraw trust").click();
  await expect(button(preview(page), "Trust gift.json")).toBeVisible();
  expect(await page.evaluate("globalThis.ran")).toBeUndefined();

  await button(library(page), "Clear").click();
  await filter(page, "Kind", "Script");
  await filter(page, "Form", "Psionic");
  await expect(names(page)).toHaveText(["Script: Paper Lantern Mirage", "Script: Read the Dust"]);
  await search(page).press("ArrowDown");
  await edit(page, { Name: "Grubby Leaflet" });
  await search(page).fill("dust read");
  await expect(names(page)).toHaveText(["Grubby Leaflet"]);

  await button(library(page), "Clear").click();
  await page.keyboard.type("warm");
  await expect(preview(page).getByRole("heading")).toHaveText("Warm Pockets");
  await button(preview(page), "Give to…").press("Enter");
  await dialog(page).getByRole("combobox").selectOption({ label: WREN });
  await button(dialog(page), "Give").press("Enter");
  await expect
    .poll(() => about(page, WREN, "actor.items.map(({ name }) => name)"))
    .toContain("Script: Warm Pockets");

  await page.evaluate(() =>
    game.items.getName("Warm Pockets").update({ "system.description": "<p>Toasty.</p>" }),
  );
  await (await sidebarEntry(page, "Items", "Warm Pockets")).dragTo(preview(page));
  await accept(page, "Update");
  await expect(preview(page)).toContainText("Toasty.");
  await button(library(page), "Clear").click();
  await select(page, "Back Stair");
  await expectAccessible(page);
});

test("players read what is revealed, less its secrets, as it changes and until it is removed", async ({
  openTable,
}) => {
  const table = await openTable({ world: "newera" });
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player")]);

  const store = (text) => gm.evaluate((text) => game.settings.set("scriptorium", "revealed", text), text);
  await stock(gm);
  await openWindow(gm);
  await player.getByRole("tab", { name: "Items", exact: true }).click();
  await expect(button(player, "Spell library")).toHaveCount(0);

  await search(gm).fill("thimble");
  await button(library(gm), "Reveal all listed entries to players").click();
  await accept(gm, "Reveal");
  await openWindow(player);
  await expect(names(player)).toHaveText([SCRIPT, "Thimble Spark"]);
  await select(player, "Thimble Spark");
  await expect(library(player).getByRole("button")).toHaveCount(0);
  await expect(library(player).locator("[draggable=true]")).toHaveCount(0);

  await select(gm, "Thimble Spark");
  await edit(gm, { Description: '<p>It crackles.</p><section class="secret">It is cursed.</section>' });
  await expect(preview(player)).toContainText("It crackles.");
  expect(await revealedData(player)).toContain(SCRIPT);
  expect(await revealedData(player)).not.toContain("cursed");
  await button(preview(gm), "Remove").click();
  await accept(gm, "Remove");
  await expect(names(player)).toHaveText([SCRIPT]);
  await button(preview(gm), "Hide").click();
  await expect(library(player)).toContainText("The GM has revealed nothing yet.");
  await expect(button(player, "Spell library")).toHaveCount(0);

  const sample = readFileSync(new URL("../fixtures/revealed-v1.json", import.meta.url), "utf8");
  await store(sample.replace("</p>", "<img src=x onerror=globalThis.ran=true></p>"));
  await expect(preview(player)).toContainText("Water hums as it warms.");
  await expect(preview(player).locator("[onerror]")).toHaveCount(0);

  await store('{"version":2}');
  await expect(syncBar(gm)).toContainText("newer");
  await button(preview(gm), "Reveal").click();
  await expect(names(player)).toHaveText([SCRIPT]);
  expect(await gm.evaluate('game.settings.get("scriptorium", "revealed")')).toBe('{"version":2}');

  await test.step("what the first release revealed moves out of its setting when a GM joins", async () => {
    await button(preview(gm), "Hide").click();
    const [{ id }] = (await gm.evaluate(`game.modules.get("scriptorium").api.library.list()`)).filter(
      ({ name }) => name === SCRIPT,
    );
    const { entries } = JSON.parse(sample);
    await store(JSON.stringify({ version: 1, entries: [{ ...entries[0], id }] }));
    await gm.reload();
    await expect(names(player)).toHaveText([SCRIPT]);
    await expect.poll(() => player.evaluate('game.settings.get("scriptorium", "revealed")')).toBe("");
  });
});
