import { readFileSync } from "node:fs";
import { about, button, dialog, sidebarEntry } from "../play.ts";
import { expect, test } from "./server.ts";

const ODO = "Odo Quillfeather";
const list = (page) => page.evaluate(() => game.modules.get("scriptorium").api.library.list());
const names = async (page) => (await list(page)).map(({ name }) => name).sort();
const notice = (page, text) => page.locator(".notification", { hasText: text }).first();
const row = (page, name) => page.getByRole("option").filter({ has: page.getByText(name, { exact: true }) });

async function openLibrary(table) {
  const page = await table.join("Gamemaster");
  if (table.real && (await page.evaluate("game.system.id")) === "dolmenwood")
    await page.locator(".welcome-close-btn").click();
  await page.getByRole("tab", { name: "Items", exact: true }).click();
  await button(page, /Spell library/).click();
  await page.locator(".scriptorium-library-shelf").waitFor();
  return page;
}

/** Drops what Foundry's drag data says, for places that the pointer would have to scroll to. */
async function drop(page, selector, data) {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", text);
    return transfer;
  }, JSON.stringify(data));
  await page.locator(selector).dispatchEvent("drop", { dataTransfer });
}

const add = (page, data) => drop(page, ".scriptorium-library-shelf", data);

async function choose(page, content, name = "library.json") {
  const buffer = Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(content));
  await page
    .locator(".scriptorium-window input[type=file]")
    .setInputFiles({ name, mimeType: "application/json", buffer });
}

async function exported(page, click = (exporting) => exporting.click()) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(button(page, /Export/))]);
  return readFileSync(await download.path());
}

/** Hands an entry to an actor by a drop on the canvas, and gives the item that arrives. */
async function handOut(page, name, actor) {
  const { id } = (await list(page)).find((entry) => entry.name === name);
  return page.evaluate(
    ([id, actor]) => {
      const { x, y } = canvas.tokens.placeables.find((token) => token.actor?.name === actor).bounds;
      const arrival = new Promise((resolve) => Hooks.once("createItem", (item) => resolve(item.toObject())));
      Hooks.call("dropCanvasData", canvas, { type: "ScriptoriumEntry", scriptorium: id, x: x + 5, y: y + 5 });
      return arrival;
    },
    [id, actor],
  );
}

const spellsIn = (item) => Object.values(JSON.parse(item.flags.scriptorium.spells).spells);

test("folders, actors and books are added once, a changed spell is asked about, and a book comes back whole", async ({
  openTable,
}) => {
  const page = await openLibrary(await openTable({ world: "dolmenwood" }));
  await add(page, { type: "Folder", uuid: "Folder.folderSpells0001" });
  await expect(notice(page, "Added: 14.")).toBeVisible();
  await add(page, { type: "Actor", uuid: await about(page, ODO, "actor.uuid") });
  await expect(notice(page, "Added: 0. Updated: 0. Already there: 4.")).toBeVisible();
  await (await sidebarEntry(page, "Items", "Mossbound Grimoire")).dragTo(
    page.locator(".scriptorium-library-shelf"),
  );
  await expect.poll(() => names(page)).toContain("Mossbound Grimoire");
  await add(page, {
    type: "Item",
    uuid: await page.evaluate(() => game.items.getName("Empty Journal").uuid),
  });
  await expect(notice(page, "Empty Journal is not a spell, a script or a spell book.")).toBeVisible();

  const changed = await about(
    page,
    ODO,
    '(await actor.items.getName("Bark Ward").update({ "system.range": "A league" })).uuid',
  );
  await add(page, { type: "Item", uuid: changed });
  await dialog(page).getByLabel("Bark Ward").selectOption("A new one: keep both");
  await button(dialog(page), "Add").click();
  await expect.poll(async () => (await names(page)).filter((name) => name === "Bark Ward")).toHaveLength(2);
  expect(await about(page, ODO, "api.library.add(actor.itemTypes.Spell)")).toMatchObject({
    added: 0,
    same: 4,
    different: 0,
  });

  const original = await page.evaluate(() => game.items.getName("Mossbound Grimoire").toObject());
  const book = await handOut(page, "Mossbound Grimoire", ODO);
  expect(JSON.parse(book.flags.scriptorium.book)).toMatchObject({ id: original._id, language: "Drunic" });
  const texts = (item) =>
    spellsIn(item)
      .map(({ name, system }) => [name, system.description])
      .sort();
  expect(texts(book)).toEqual(texts(original));
  await handOut(page, "Peat Slumber", ODO);
  expect(
    await about(page, ODO, "api.view(actor).books.map(({ name, pages }) => [name, pages.length])"),
  ).toEqual([
    ["Mossbound Grimoire", 0],
    ["Book of Peat Slumber", 1],
  ]);
});

test("a whole compendium crosses to another world, by the server and in a file, with no field lost", async ({
  openTable,
  server,
}) => {
  test.slow();
  const home = await openTable({ world: "newera" });
  const page = await openLibrary(home);
  const originals = await page.evaluate(async () => {
    const items = await game.packs.get("newera-sol366.spells").getDocuments();
    return items.filter(({ type }) => type !== "Potion").map((item) => item.toObject());
  });
  if (home.real) expect(originals).toHaveLength(555);
  await add(page, { type: "Compendium", collection: "newera-sol366.spells" });
  await expect(notice(page, `Added: ${originals.length}.`)).toBeVisible({ timeout: 60_000 });
  const file = await exported(page);

  const abroad = await openLibrary(await openTable({ world: "newera-abroad" }));
  for (const world of [page, abroad]) await server.pair(world);
  await choose(abroad, file);
  await expect(dialog(abroad)).toContainText(`New: 0. The same: ${originals.length}. Different: 0.`);
  await button(dialog(abroad), "Cancel").click();
  const fields = (items) =>
    items
      .map(({ name, type, img, system }) => ({ name, type, img, system }))
      .sort((a, b) => (a.name + a.type).localeCompare(b.name + b.type));
  expect(fields(JSON.parse(await exported(abroad)).entries.map(({ content }) => content.item))).toEqual(
    fields(originals),
  );

  const [first] = originals;
  const script = await handOut(abroad, first.name, await abroad.evaluate(() => game.actors.contents[0].name));
  expect(fields(spellsIn(script))).toEqual(fields([first]));
});

test("an export holds the entries that arrived just before the click", async ({ openTable }) => {
  const page = await openLibrary(await openTable({ world: "dolmenwood" }));
  const arrived = [];
  for (const name of ["Dry Boots", "Mossbound Grimoire"]) {
    arrived.push(name);
    const file = await exported(page, (exporting) =>
      exporting.evaluate(async (element, name) => {
        await game.modules.get("scriptorium").api.library.add([game.items.getName(name)]);
        element.click();
      }, name),
    );
    const { entries } = JSON.parse(file);
    expect(entries.map(({ content }) => content.item.name)).toEqual(arrived);
  }
});

const entry = (id, item, more = {}) => ({
  id,
  content: {
    version: 1,
    kind: "spell",
    system: "dolmenwood",
    ruleset: "dolmenwood",
    facts: { key: `dolmenwood:${id}`, level: 1 },
    item: { type: "Spell", ...item },
    ...more,
  },
});

test("files as people save them import, and others name the cause", async ({ openTable }) => {
  const page = await openLibrary(await openTable({ world: "dolmenwood" }));
  const text = JSON.stringify(
    { version: 1, entries: [entry("glow", { name: "Glühwürmchen", system: { rank: 1 } })] },
    null,
    2,
  );
  await choose(page, Buffer.from(text));
  await button(dialog(page), "Add").click();
  await expect.poll(() => names(page)).toEqual(["Glühwürmchen"]);

  const marked = `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`;
  for (const saved of [
    Buffer.from(marked),
    Buffer.from(marked, "utf16le"),
    Buffer.from(marked, "utf16le").swap16(),
    Buffer.from(text, "latin1"),
  ]) {
    await choose(page, saved);
    await expect(dialog(page)).toContainText("New: 0. The same: 1. Different: 0.");
    await button(dialog(page), "Cancel").click();
  }
  for (const [content, cause] of [
    [Buffer.from("%PDF-1.7\0"), "is not valid JSON"],
    [Buffer.from(text.slice(0, 90)), "is not valid JSON"],
    [Buffer.from(" "), "is empty"],
    [
      { name: "An actor", type: "Adventurer", items: [] },
      "is neither an exported library nor an exported item",
    ],
    [{ version: 2, entries: [] }, "A newer Scriptorium saved this"],
  ]) {
    await choose(page, content);
    await expect(notice(page, cause)).toBeVisible();
  }

  const deep = Array.from({ length: 200 }).reduce((inner) => [inner], 0);
  const entries = [
    entry("huge", { name: "Huge", text: "x".repeat(600_000) }),
    entry("deep", { name: "Deep", deep }),
    7,
    entry("alien", { name: "Alien" }, { system: "other" }),
  ];
  await choose(page, { version: 1, entries });
  await expect(dialog(page)).toContainText(
    /New: 1\..*Huge: An entry can be at most 512 KB.*Deep: .* at most 64 deep/s,
  );
  await button(dialog(page), "Add").click();
  await row(page, "Alien").click();
  await expect(page.getByRole("region", { name: "Preview" })).toContainText(
    "comes from the game system other",
  );

  const item = await page.evaluate(() => game.items.getName("Dry Boots").toObject());
  await choose(
    page,
    { ...item, _stats: { exportSource: { systemId: "dolmenwood" } } },
    "fvtt-Item-dry-boots.json",
  );
  await button(dialog(page), "Add").click();
  await expect.poll(() => names(page)).toEqual(["Alien", "Dry Boots", "Glühwürmchen"]);
});

test("nothing from an untrusted file can run, and a trusted one keeps its effects, flags and unknown fields", async ({
  openTable,
}) => {
  const page = await openLibrary(await openTable({ world: "dolmenwood" }));
  const run = "window.ran = true";
  const spell = {
    name: `Hex <img src=x onerror="${run}">`,
    type: "Spell",
    img: `x" onerror="${run}" a=".png`,
    system: {
      rank: 1,
      range: `" onmouseover="${run}`,
      duration: `<img src=x onerror='${run}' `,
      description: `<p>1 < 2, and one = "one"</p><img src=x onerror="${run}"><a href="javascript:${run}">link</a>`,
    },
    effects: [{ _id: "effect0000000001", name: "Glow" }],
    flags: { macros: { command: run }, scriptorium: { key: "forged" } },
  };
  const tome = (id) =>
    entry(
      id,
      { name: `Tome ${id}`, type: "Item" },
      {
        kind: "book",
        facts: { language: "" },
        later: { kept: true },
        spells: { "dolmenwood:hex": { item: spell, facts: {} } },
      },
    );
  for (const [id, trusted] of [
    ["wild", false],
    ["tame", true],
  ]) {
    await choose(page, { version: 1, entries: [tome(id)] });
    await dialog(page)
      .getByLabel(/Trust this file/)
      .setChecked(trusted);
    await button(dialog(page), "Add").click();
    await row(page, `Tome ${id}`).click();
    await expect(page.getByRole("region", { name: "Preview" })).toContainText('1 < 2, and one = "one"');
  }

  const [wild] = spellsIn(await handOut(page, "Tome wild", ODO));
  expect([wild.effects, Object.keys(wild.flags)]).toEqual([[], ["scriptorium"]]);
  // As a careless sheet would draw them: pasted unescaped, inside an attribute and outside.
  const live = await page.evaluate(
    (texts) => {
      const markup = texts
        .map((text) => `<div title="${text}"></div><p>${text}</p><img src="none.png">`)
        .join("");
      const parsed = new DOMParser().parseFromString(markup, "text/html");
      return [...parsed.querySelectorAll("*")]
        .flatMap(({ attributes }) => [...attributes])
        .filter(({ name, value }) => /^on[a-z]+$/.test(name) || value.startsWith("javascript:")).length;
    },
    [wild.name, wild.img, wild.system.range, wild.system.duration, wild.system.description],
  );
  expect(live).toBe(0);

  const [tame] = spellsIn(await handOut(page, "Tome tame", ODO));
  expect(tame).toMatchObject({ effects: [{ name: "Glow" }], flags: { macros: { command: run } } });
  expect(JSON.parse(await exported(page)).entries).toEqual(
    expect.arrayContaining([tome("wild"), tome("tame")]),
  );
  expect(await page.evaluate("window.ran")).toBeUndefined();
});
