/** Nothing that a GM writes is lost or published unasked, and what the window says is true. */

import { readFileSync } from "node:fs";
import { button, dialog } from "../play.ts";
import { started } from "../table.ts";
import { expect, test } from "./server.ts";
import { add, sync } from "./sync-steps.ts";
import {
  answerReach,
  draft,
  edit,
  fillDraft,
  library,
  openWindow,
  preview,
  row,
  rows,
  saveDraft,
  select,
  stock,
  syncBar,
} from "./window-steps.ts";

const [SPARK, SONG] = ["Thimble Spark", "Count to Three"];
const titled = (title) => (world) => Object.assign(world, { title });
const description = (page) => preview(page).locator(".scriptorium-library-description");
const versions = (page) => preview(page).locator(".scriptorium-library-history > li");
const state = (page, label) => library(page).getByLabel("Status").selectOption({ label });

async function alone(openTable, options = {}) {
  const table = await openTable({ world: "newera", ...options });
  const gm = await table.join("Gamemaster");
  await stock(gm, SPARK, SONG);
  await openWindow(gm);
  await select(gm, SPARK);
  return { table, gm };
}

/** North has added the spells, and both have the first in their preview. */
async function pair(openTable, server, role) {
  const { table, gm: north } = await alone(openTable, { edit: titled("North") });
  const south = await (await openTable({ world: "newera", edit: titled("South") })).join("Gamemaster");
  await server.pair(north);
  await server.pair(south, role);
  await openWindow(south);
  await select(south, SPARK);
  return { table, north, south };
}

async function offline(page, work) {
  await page.route("**/v1/changes*", (route) => route.abort());
  await work();
  return async () => {
    await page.unroute("**/v1/changes*");
    await sync(page);
  };
}

/** Both edit while the server is down, and North's edit arrives first. */
async function clash(server, [north, norths], [south, souths]) {
  await server.kill();
  await edit(north, norths);
  await edit(south, souths, "everywhere");
  const reconnect = await offline(south, () => server.start());
  await sync(north);
  await reconnect();
  await sync(north);
}

async function exported(page, meanwhile) {
  const download = page.waitForEvent("download");
  await button(library(page), "Export").click();
  await meanwhile?.();
  return readFileSync(await (await download).path(), "utf8");
}

const importText = (page, text) =>
  library(page)
    .locator("input[type=file]")
    .setInputFiles({ name: "spells.json", mimeType: "application/json", buffer: Buffer.from(text) });

test("a conflict shows only the fields that clashed, is settled field by field, and its loser can be restored", async ({
  openTable,
  server,
}) => {
  const { north, south } = await pair(openTable, server);
  await clash(
    server,
    [north, { Description: "<p>A <b>blue</b> spark leaps.</p>", Level: "2", Name: "Blue Spark" }],
    [south, { Description: "<p>A green spark leaps.</p>", Level: "3", Image: "icons/svg/fire.svg" }],
  );
  const table = preview(north).locator(".scriptorium-differences");
  await expect(table.getByRole("columnheader")).toHaveText(["From North", "From South"]);
  await expect(table.getByRole("rowheader")).toHaveText(["Description", "Level"]);
  await expect(table.locator("mark")).toHaveText(["blue", "green", "2", "3"]);
  await expect(table).not.toContainText("<");

  await table.getByLabel("Level: From South").check();
  await button(preview(north), "Keep the chosen fields").click();
  await expect(preview(south).getByRole("heading", { level: 2 })).toHaveText("Blue Spark");
  await expect(preview(south)).not.toContainText("In conflict");
  await expect(row(south, "Blue Spark")).toContainText("Level 3");
  await expect(description(south)).toContainText("A blue spark leaps.");

  await button(preview(south), "History").click();
  const lost = versions(south).filter({ hasText: "One side of a conflict" });
  await expect(lost).toContainText("South");
  await button(lost, "Read").click();
  await expect(lost).toContainText("A green spark leaps.");
  await button(lost, "Restore").click();
  await answerReach(south, "everywhere");
  await expect(description(north)).toContainText("A green spark leaps.");
});

test("a second click on Keep this does not settle the conflict that takes its place", async ({
  openTable,
  server,
}) => {
  const { north, south } = await pair(openTable, server);
  await clash(server, [north, { Description: "a" }], [south, { Description: "b" }]);
  for (const page of [north, south]) await select(page, SONG);
  await clash(server, [north, { Description: "c" }], [south, { Description: "d" }]);

  const file = JSON.parse(await exported(north));
  expect(file.entries.map(({ rivals }) => rivals[0].content.item.system.description).sort()).toEqual([
    "b",
    "d",
  ]);

  await button(syncBar(north), "Conflicts: 2").click();
  await button(preview(north), "Keep this").first().dblclick({ delay: 100 });
  await expect(rows(north)).toHaveCount(1);
  await sync(north);
  await expect(button(syncBar(north), "Conflicts: 1")).toBeVisible();

  const east = await (await openTable({ world: "newera" })).join("Gamemaster");
  await openWindow(east);
  await importText(east, JSON.stringify(file));
  await button(dialog(east), "Add").click();
  await expect(button(syncBar(east), "Conflicts: 2")).toBeVisible();
});

test("a form that is open while another world saves the same field conflicts with it", async ({
  openTable,
  server,
}) => {
  const { north, south } = await pair(openTable, server);
  await button(preview(north), "Edit").click();
  await fillDraft(north, { Description: "North's evening of writing" });
  await edit(south, { Description: "South's" }, "everywhere");
  await expect(description(north)).toContainText("South's");
  await saveDraft(north);
  await expect(preview(south).locator(".scriptorium-differences")).toContainText(
    /South's.*North's evening of writing/s,
  );
});

test("what is changed only here stays here through edits, conflicts and exports, until it is shared", async ({
  openTable,
  server,
}) => {
  const { north, south } = await pair(openTable, server);
  await edit(south, { Description: "MARKER" }, "only here");
  await clash(server, [north, { Level: "2" }], [south, { Level: "3" }]);
  await expect(preview(south)).toContainText("Changed only here: Description.");
  await button(preview(south), "Keep this").last().click();
  await expect(row(north, SPARK)).toContainText("Level 3");
  await expect(preview(north)).not.toContainText("In conflict");
  expect(await exported(south, () => button(dialog(south), "Export").click())).not.toContain("MARKER");
  expect(await north.evaluate("JSON.stringify(game.data)")).not.toContain("MARKER");

  await button(preview(south), "Edit").click();
  await fillDraft(south, { Description: "MARKER, amended" });
  await button(draft(south), "Save to the library").click();
  await expect(dialog(south)).toContainText("Until now this was changed only here: Description.");
  await button(dialog(south), "Cancel").click();
  await button(draft(south), "Discard").click();

  await button(preview(south), "Share").click();
  await button(dialog(south), "Share").click();
  await expect(description(north)).toContainText("MARKER");
});

test("a world with no server keeps its own history, and brings back what it removed only when asked", async ({
  openTable,
}) => {
  const { gm } = await alone(openTable);
  await edit(gm, { Description: "Second thoughts" });
  await button(preview(gm), "Remove").click();
  await button(dialog(gm), "Remove").click();
  await expect(rows(gm)).toHaveCount(1);

  await test.step("adding it again marks it, and leaves it out", async () => {
    const spell = await gm.evaluate((name) => JSON.stringify(game.items.getName(name).toObject()), SPARK);
    await importText(gm, spell);
    await expect(dialog(gm).getByLabel(SPARK)).not.toBeChecked();
    await button(dialog(gm), "Add").click();
    await expect(gm.locator("#notifications")).toContainText("Added: 0.");
  });

  await state(gm, "Removed");
  await select(gm, SPARK);
  await button(preview(gm), "History").click();
  await expect(preview(gm)).toContainText("This world keeps the last 20 versions");
  await expect(versions(gm)).toHaveText([/Removed/, /Changed: Description/, /Thimble Spark/]);
  await button(versions(gm).nth(1), "Restore").click();
  await button(library(gm), "Clear").click();
  await select(gm, SPARK);
  await expect(description(gm)).toContainText("Second thoughts");
});

test("an import names the entry that it matches, shows what differs, and starts from what it showed", async ({
  openTable,
}) => {
  const { gm } = await alone(openTable);
  const file = JSON.parse(await exported(gm));
  const { item } = file.entries.find(({ content }) => content.item.name === SPARK).content;
  Object.assign(item, { name: "Greater Spark" });
  await importText(gm, JSON.stringify(file));
  await expect(dialog(gm)).toContainText(`Matches ${SPARK} in the library. Differs in: Name`);
  await expect(dialog(gm).locator("mark")).toHaveText(["Thimble", "Greater"]);
  await dialog(gm).getByRole("combobox").selectOption({ label: "The same: update it" });

  const other = await gm.context().newPage();
  await other.goto(gm.url());
  await started(other);
  await openWindow(other);
  await select(other, SPARK);
  await edit(other, { Description: "Written meanwhile" });
  await button(dialog(gm), "Add").click();
  await select(gm, "Greater Spark");
  await expect(description(gm)).toContainText("Written meanwhile");

  await importText(gm, JSON.stringify({ name: "Roll initiative", type: "script", _id: "macro" }));
  await expect(dialog(gm)).toContainText("Roll initiative: This is not an item of this game system.");
});

test("Edit explains a bad level and keeps the working copy, and leaves another system's entry alone", async ({
  openTable,
}) => {
  const { gm } = await alone(openTable);
  const file = await exported(gm);
  await button(preview(gm), "Edit").click();
  await fillDraft(gm, { Level: "300" });
  await button(draft(gm), "Save to the library").click();
  await expect(gm.locator("#notifications")).toContainText("system.level");
  await gm.reload();
  await started(gm);
  await expect(gm.locator("#notifications")).toContainText("was not saved to the library");
  await openWindow(gm);
  await select(gm, SPARK);
  await button(preview(gm), "Edit").click();
  await expect(draft(gm).locator('[name="system.level"]')).toHaveValue("300");
  await button(draft(gm), "Discard").click();
  await expect(row(gm, SPARK)).not.toContainText("300");

  await button(preview(gm), "Edit").click();
  await fillDraft(gm, { Level: "4", "Energy cost": "17" });
  await gm.reload();
  await started(gm);
  await openWindow(gm);
  await select(gm, SPARK);
  await edit(gm, {});
  await expect(preview(gm), "an edit from before a reload is saved").toContainText(/Level\s*4.*Energy\s*17/s);

  const abroad = await (await openTable({ world: "dolmenwood" })).join("Gamemaster");
  await openWindow(abroad);
  await importText(abroad, file);
  await button(dialog(abroad), "Add").click();
  await expect(button(preview(abroad), "Edit")).toHaveAttribute(
    "aria-description",
    /do not work in this world/,
  );
});

test("two tabs reveal at once, and one change sends one entry however many are revealed", async ({
  openTable,
}) => {
  const { table, gm } = await alone(openTable);
  const line = table.session.line("Gamemaster");
  const [other, player] = [await table.join("Gamemaster"), await table.join("Player")];
  await openWindow(other);
  await select(other, SONG);
  line.delay = 150;
  await Promise.all([gm, other].map((page) => button(preview(page), "Reveal").click()));
  await openWindow(player);
  await expect(rows(player)).toHaveCount(2);
  line.delay = 0;
  await other.close();

  await add(gm, ...Array.from({ length: 300 }, (_, at) => `Ward ${at}`));
  await button(library(gm), "Reveal all listed entries to players").click();
  await button(dialog(gm), "Reveal").click();
  await expect(library(player).getByRole("status")).toHaveText("302 of 302");
  let bytes = 0;
  line.gate = (write) => {
    bytes += JSON.stringify(write).length;
    return "pass";
  };
  await edit(gm, { Name: "Alder Spark" });
  await expect(row(player, "Alder Spark")).toBeVisible();
  await button(preview(gm), "Hide").click();
  await expect(library(player).getByRole("status")).toHaveText("301 of 301");
  expect(bytes).toBeLessThan(20_000);

  await gm.evaluate(
    `game.actors.getName("Wren Ashdown").update({ ownership: { default: 0, [game.users.getName("Player").id]: 0, [game.users.getName("Guest").id]: 3 } }).then(() => null)`,
  );
  await select(player, "Ward 0");
  await expect(preview(player)).toContainText("No character whose sheet you can see knows it");
});

test("a revealed book says that nobody can read it, until somebody can", async ({ openTable }) => {
  const table = await openTable({ world: "dolmenwood" });
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player")]);
  await stock(gm, "Mossbound Grimoire");
  await openWindow(gm);
  await button(preview(gm), "Reveal").click();
  await openWindow(player);
  await expect(preview(player)).toContainText("Nobody in the party can read what is written here.");
  await gm.evaluate(
    `game.actors.getName("Odo Quillfeather").update({ "system.languages": ["drunic"] }).then(() => null)`,
  );
  await expect(preview(player).locator(".scriptorium-library-spells li").first()).toBeVisible();
});

test("the sync bar is true in a second browser, after a reload and after a restore", async ({
  openTable,
  server,
}) => {
  const { table, north, south } = await pair(openTable, server);
  const laptop = await table.join("Gamemaster");
  await openWindow(laptop);
  await expect(syncBar(laptop)).toContainText("Synced by another browser");

  const backup = await server.backUp();
  await edit(south, { Description: "South's" }, "everywhere");
  await expect(description(north)).toContainText("South's");
  await south.close();
  await server.kill();
  await select(laptop, SONG);
  await edit(laptop, { Description: "From the laptop" });
  await expect(syncBar(laptop)).toContainText("1 waiting");
  await laptop.close();
  await north.reload();
  await started(north);
  await openWindow(north);
  await expect(syncBar(north)).toContainText("Last sync:");

  await server.restore(backup);
  await sync(north);
  await expect(syncBar(north)).toContainText("The server was found restored from a backup");
  await select(north, SPARK);
  await button(preview(north), "History").click();
  await expect(versions(north).first()).toContainText(/South.*Sent again by North/s);

  await button(syncBar(north), "Unpair").click();
  await button(dialog(north), "Unpair").click();
  await expect(syncBar(north)).toContainText("Not paired.");
  await button(syncBar(north), "Pair…").click();
  await expect(dialog(north).getByLabel("Address")).toHaveValue(server.url);
});

test("a refused token is tried again slowly, a busy server is obeyed, and a hung one is reported", async ({
  openTable,
  server,
}) => {
  const table = await openTable({ world: "newera" });
  const gm = await table.join("Gamemaster", (page) => page.clock.install());
  await server.pair(gm);
  await openWindow(gm);
  const headers = { "access-control-allow-origin": "*", "access-control-expose-headers": "retry-after" };
  const answering = async (answer) => {
    const calls = [];
    await gm.unrouteAll({ behavior: "ignoreErrors" });
    await gm.route("**/v1/changes*", (route) => void calls.push(answer?.(route)));
    await add(gm, `Ward ${Math.random()}`);
    await expect.poll(() => calls.length).toBeGreaterThan(0);
    return calls;
  };
  const recovers = async (wait) => {
    await gm.unrouteAll({ behavior: "ignoreErrors" });
    await gm.clock.fastForward(wait);
    await expect(syncBar(gm)).toContainText("Nothing waiting");
    await expect(syncBar(gm).getByRole("alert")).toHaveCount(0);
  };

  await answering((route) =>
    route.fulfill({ status: 401, headers, json: { code: "unauthorised", message: "" } }),
  );
  await expect(syncBar(gm).getByRole("alert")).toContainText("tried again every minute");
  await recovers(61_000);

  const busy = {
    status: 503,
    headers: { ...headers, "retry-after": "100" },
    json: { code: "busy", message: "It is busy." },
  };
  const calls = await answering((route) => route.fulfill(busy));
  await expect(syncBar(gm).getByRole("alert")).toContainText("It is busy.");
  await add(gm, "Another");
  await gm.clock.fastForward(60_000);
  await expect(syncBar(gm)).toContainText("2 waiting");
  expect(calls).toHaveLength(1);
  await recovers(45_000);

  await answering();
  await gm.clock.fastForward(29_000);
  await expect(syncBar(gm).getByRole("alert")).toContainText("does not answer");
});

test("a reader's new entry is pinned, a secret block is marked, and a narrow window hides no control", async ({
  openTable,
  server,
}) => {
  const { south } = await pair(openTable, server, "reader");
  await add(south, "Mine Alone");
  await expect(row(south, "Mine Alone").getByRole("img", { name: "Changed only here" })).toBeVisible();
  await edit(south, { Description: '<p>Plain</p><section class="secret"><p>Hidden</p></section>' });
  const label = () =>
    description(south)
      .locator(".secret")
      .evaluate((block) => getComputedStyle(block, "::before").content);
  await expect.poll(label).toContain("hidden from players");

  const frame = south.locator(".scriptorium-window");
  await frame.evaluate((window) => window.style.setProperty("width", "560px"));
  const { x, width } = await frame.boundingBox();
  for (const control of [button(frame, "Import"), frame.getByLabel("Status")]) {
    const box = await control.boundingBox();
    expect([box.x + box.width <= x + width, box.width > 60]).toEqual([true, true]);
  }
});
