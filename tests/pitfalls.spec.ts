/** Faults that users have reported against other modules, where no test of one feature covers them. */
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { MODULE_DIR } from "../practice-table/drive.ts";
import { ODO } from "./dolmenwood/learning-steps.ts";
import { ODILE, WREN } from "./newera/play.ts";
import { about, act, button, cards, dialog, ended, must } from "./play.ts";
import { expect, rig, started, test } from "./table.ts";

const MEDITATE = { type: "meditate", ability: "intelligence" };
const DAYBOOK = "Ferryman's Daybook";
const HERON = "Heron's Patience";
const WEEK = 604_800;

/** `about` for a change, whose result is a document that cannot leave the page. */
const change = (page, name, expression) => about(page, name, `void (await ${expression})`);

const carry = (page, name, item) =>
  change(page, name, `actor.createEmbeddedDocuments("Item", [game.items.getName("${item}").toObject()])`);

/** Leaves Odo one roll from learning a spell of a book that he carries. */
async function studyToTheEnd(page, name) {
  const pages = "api.view(actor).books.flatMap(({ pages }) => pages)";
  const spell = await about(page, ODO, `${pages}.find(({ spell }) => spell.name === "${name}").spell.key`);
  await must(page, ODO, { type: "study", spell });
  await must(page, ODO, { type: "downtime", seconds: 4 * WEEK });
}

const GAMES = {
  newera: {
    generations: [12, 13, 14],
    hero: ODILE,
    writing: "Script: Thimble Spark",
    /** A button that the panel offers from the start. */
    opening: "Pass time",
    command: MEDITATE,
    sides: 20,
    readyRoll: async () => MEDITATE,
    mark: "api.view(actor).mind.type",
  },
  dolmenwood: {
    generations: [13, 14],
    hero: ODO,
    writing: DAYBOOK,
    opening: "Put my spells into books",
    command: { type: "adopt" },
    sides: 6,
    async readyRoll(page) {
      await change(page, ODO, `actor.items.getName("${HERON}")?.delete()`);
      await studyToTheEnd(page, HERON);
      return { type: "finish" };
    },
    mark: "api.view(actor).books.length",
  },
};

/** Lets a player take downtime, so that no step needs a GM. */
const edit = (world) =>
  Object.assign(world, { settings: { ...world.settings, "scriptorium.playersTakeDowntime": true } });

async function openPanel(page, name) {
  await change(page, name, "actor.sheet.render(true)");
  await page.locator('nav [data-tab="magic"]').first().click();
  return page.locator(".scriptorium-panel");
}

async function checkRollModes({ hero, readyRoll, sides }, pages) {
  const [player] = pages;
  const audiences = { public: [1, 1, 1], gm: [1, 1, 0], blind: [0, 1, 0], self: [1, 0, 0] };
  for (const [rollMode, audience] of Object.entries(audiences)) {
    const command = await readyRoll(player);
    await rig(player, [sides - 1], sides);
    expect(await act(player, hero, command, { rollMode })).toMatchObject({ ok: true });
    const id = await player.evaluate("game.messages.contents.at(-1).id");
    const messages = pages.map((page) => page.locator(`#chat-log [data-message-id="${id}"]`));
    for (const message of messages) await expect(message).toBeAttached();
    const seen = await Promise.all(messages.map((message) => message.locator(".scriptorium-card").count()));
    expect(seen, rollMode).toEqual(audience);
  }
}

async function checkUnlinkedTokens({ hero, command, mark, sides }, gm) {
  await rig(gm, [sides - 1], sides);
  const before = await about(gm, hero, mark);
  const twin = "({ name: 'Twin', actorId: actor.id, actorLink: false })";
  await change(gm, hero, `game.scenes.active.createEmbeddedDocuments("Token", [${twin}, ${twin}])`);
  const twins = "game.scenes.active.tokens.filter(({ name }) => name === 'Twin').map(({ actor }) => actor)";
  expect(await about(gm, hero, `api.act(${twins}[0], ${JSON.stringify(command)})`)).toMatchObject({
    ok: true,
  });
  const marks = await about(gm, hero, `[...${twins}, actor].map((actor) => ${mark})`);
  expect(marks.map((one) => one === before)).toEqual([false, true, true]);
}

async function checkReplacementSheets({ hero, opening }, gm, generation) {
  // Foundry 12 has no hook for the header of a V2 sheet.
  for (const version of generation >= 13 ? ["Old", "New"] : ["Old"]) {
    await gm.evaluate(
      async ([name, version]) => {
        const ActorSheetV1 = foundry.appv1?.sheets.ActorSheet ?? ActorSheet;
        class OldSheet extends ActorSheetV1 {
          _renderInner = async () => $("<form>Another sheet</form>");
        }
        class NewSheet extends foundry.applications.sheets.ActorSheetV2 {
          _renderHTML = async () => "Another sheet";
          _replaceHTML = (text, content) => content.replaceChildren(text);
        }
        const Sheet = version === "Old" ? OldSheet : NewSheet;
        game.actors.constructor.registerSheet("world", Sheet);
        const data = { ...game.actors.getName(name).toObject(), name: version };
        const actor = await Actor.create({ ...data, flags: { core: { sheetClass: `world.${Sheet.name}` } } });
        await actor.sheet.render(true);
      },
      [hero, version],
    );
    const sheet = gm.locator(version === "Old" ? ".window-app" : ".application", {
      hasText: "Another sheet",
    });
    if (version === "New") await sheet.locator("[data-action=toggleControls]").click();
    await (version === "New" ? button(sheet, "Scriptorium") : sheet.locator(".scriptorium-open")).click();
    const window = gm.locator(".scriptorium-window");
    await expect(button(window, opening)).toBeEnabled();
    await change(gm, version, "actor.delete()");
    await expect(window).toHaveCount(0);
  }
}

function deferred() {
  let resolve = null;
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

/** Serves the module from another origin, and keeps the WASM back until it is released. */
async function slowCdn() {
  const { promise: released, resolve: release } = deferred();
  const files = sirv(MODULE_DIR, { dev: true });
  const served = [];
  const server = createServer(async (request, response) => {
    if (request.url.endsWith(".wasm")) await released;
    served.push(request.url);
    files(request, response.setHeader("access-control-allow-origin", "*"));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, served, release, close: () => server.close().closeAllConnections() };
}

function moduleFiles() {
  const paths = readdirSync(MODULE_DIR, { recursive: true }).map((name) => join(MODULE_DIR, name));
  return paths.map((path) => [path, statSync(path).mtimeMs]);
}

for (const [world, kit] of Object.entries(GAMES)) {
  const { hero, command, writing } = kit;

  for (const generation of kit.generations) {
    test(`replacement sheets, unlinked tokens and private rolls work in ${world} on Foundry ${generation}`, async ({
      openTable,
      systems,
    }) => {
      test.skip(
        systems !== undefined && generation !== kit.generations[0],
        "The real system is for one version",
      );
      test.slow();
      const table = await openTable({ world, generation, edit });
      const pages = await Promise.all(["Player", "Gamemaster", "Guest"].map((user) => table.join(user)));
      const [player, gm] = pages;
      if (table.real && world === "dolmenwood") await gm.locator(".welcome-close-btn").click();
      await test.step("the header button", () => checkReplacementSheets(kit, gm, generation));
      await test.step("each token's own state", () => checkUnlinkedTokens(kit, gm));
      await rig(player, [kit.sides - 1], kit.sides);
      await must(player, hero, command);
      await must(player, hero, { type: "rest" });
      await carry(player, hero, writing);
      await test.step("each roll mode's audience", () => checkRollModes(kit, pages));
    });
  }

  test(`${world} starts from a slow CDN under a long prefix, and keeps nothing in the module's folder`, async ({
    openTable,
  }) => {
    test.slow();
    const table = await openTable({ world, prefix: "/games/friday" });
    const [cdn, before, strays] = [await slowCdn(), moduleFiles(), []];
    try {
      const { promise: opened, resolve } = deferred();
      const joined = table.join("Gamemaster", async (page) => {
        const headers = { location: `${cdn.origin}/scripts/main.js` };
        await page.route("**/modules/scriptorium/scripts/main.js", (route) =>
          route.fulfill({ status: 302, headers }),
        );
        page.on("response", (response) => {
          const upload = response.request().method() !== "GET";
          if (upload || (response.status() >= 400 && response.url().includes("scriptorium")))
            strays.push(response.url());
        });
        page.once("domcontentloaded", () => resolve(page));
      });
      const page = await opened;
      await page.waitForFunction("globalThis.game?.ready");
      if (table.real && world === "dolmenwood") await page.locator(".welcome-close-btn").click();
      const panel = await openPanel(page, hero);
      await page.evaluate(
        ([name, command]) => {
          globalThis.early = game.modules.get("scriptorium").api.act(game.actors.getName(name), command);
        },
        [hero, command],
      );
      await expect(panel).toBeEmpty();

      cdn.release();
      await joined;
      expect(await page.evaluate("early")).toMatchObject({ ok: true });
      await expect(panel.getByRole("button").first()).toBeVisible();
      await expect(cards(page)).toHaveCount(1);
      const wasm = expect.stringMatching(`^/scripts/${world}-[\\w-]+\\.wasm$`);
      expect(cdn.served).toEqual(expect.arrayContaining(["/scripts/main.js", wasm, "/templates/button.hbs"]));

      await change(page, hero, `api.library.add([game.items.getName("${writing}")])`);
      const packs =
        "game.packs.map(({ collection }) => collection).filter((id) => id.includes('scriptorium'))";
      expect(await page.evaluate(packs)).toEqual(["world.scriptorium-library"]);
      const manifest = JSON.parse(readFileSync(join(MODULE_DIR, "module.json"), "utf8"));
      for (const key of ["packs", "persistentStorage", "documentTypes"])
        expect(manifest).not.toHaveProperty(key);
      expect([strays, moduleFiles()]).toEqual([[], before]);
    } finally {
      cdn.release();
      cdn.close();
    }
  });

  test(`a GM in two tabs answers a fight once in ${world}`, async ({ openTable }) => {
    const table = await openTable({ world });
    const tabs = await Promise.all([table.join("Gamemaster"), table.join("Gamemaster")]);
    const [gm] = tabs;
    await rig(gm, [19]);
    await must(gm, hero, command);
    if (world === "dolmenwood") await must(gm, hero, { type: "downtime", seconds: WEEK });
    const before = await gm.evaluate("game.messages.size");
    for (const tab of tabs) await expect(cards(tab)).toHaveCount(before);

    await change(gm, hero, "TokenDocument.createCombatants([game.scenes.active.tokens.getName(actor.name)])");
    await change(gm, hero, "game.combat.update({ round: 1 })");
    // A tab is busy until its own answer to the fight has ended, one way or the other.
    const probe = { type: "pass-time", seconds: -1 };
    for (const tab of tabs) {
      await expect(cards(tab)).toHaveCount(before + 1);
      await expect.poll(async () => (await act(tab, hero, probe)).code).toBe("bad-command");
    }
    await ended(gm, hero);
    for (const tab of tabs) await expect(cards(tab)).toHaveCount(before + 1);
  });
}

test("four characters meditate at once, and the world's time is unchanged, kept or not", async ({
  openTable,
}) => {
  const gm = await (await openTable({ world: "newera" })).join("Gamemaster");
  const party = `game.scenes.active.tokens.map(({ actor }) => actor).filter(({ type }) => type !== "Container")`;
  for (const [index, kept] of [false, true].entries()) {
    await change(gm, WREN, `game.settings.set("scriptorium", "clockKept", ${kept})`);
    await rig(gm, [19, 19, 19, 19]);
    await change(gm, WREN, `Promise.all(${party}.map((one) => api.act(one, ${JSON.stringify(MEDITATE)})))`);
    const times = await about(gm, WREN, `[game.time.worldTime, ...${party}.map((one) => api.view(one).now)]`);
    expect(times).toEqual([0, ...Array(4).fill(3_600 * (index + 1))]);
  }
});

test("a magician with no GM online cancels for free, clicks five times, and learns the spell whole and once", async ({
  openTable,
}) => {
  test.slow();
  const original = {
    name: "Kettle Song",
    type: "Spell",
    img: "icons/svg/sleep.svg",
    system: { rank: 1, description: "<p>Warms one cup.</p>" },
    flags: { other: { hue: 7 } },
  };
  const page = await (await openTable({ world: "dolmenwood", edit })).join("Player");
  await must(page, ODO, { type: "adopt" });
  // The spell is in no world or pack, so the book's copy is all that there is.
  const book = `api.bookData({ name: "Songs", spells: [new Item.implementation(${JSON.stringify(original)})] })`;
  await change(page, ODO, `actor.createEmbeddedDocuments("Item", [${book}, ${book}])`);
  await studyToTheEnd(page, original.name);
  const panel = await openPanel(page, ODO);
  const state = () => about(page, ODO, "[actor.toObject(), game.messages.size, game.time.worldTime]");
  const before = await state();

  for (const name of [/^Finish: /, /^Abandon: /, "Memorise"]) {
    await button(panel, name).click();
    await button(dialog(page), "Cancel").click();
    await expect(button(panel, name)).not.toHaveAttribute("aria-busy");
  }
  expect(await state()).toEqual(before);

  await rig(page, [6], 6);
  await button(panel, /^Finish: /).evaluate((finish) => {
    for (let clicks = 0; clicks < 5; clicks++)
      finish.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: true }));
  });
  await expect(cards(page).last()).toContainText("Kettle Song is learned.");
  await ended(page, ODO);
  const [{ items }, messages, worldTime] = await state();
  expect(items.filter(({ name }) => name === original.name)).toMatchObject([original]);
  expect([messages, worldTime]).toEqual([before[1] + 1, 0]);
  await expect(button(panel, "Learn Kettle Song"), "the second book's copy is the same spell").toHaveCount(0);
});

test("a magician's sheet opens with a damaged flag, and without the .wasm, and says what is wrong", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "dolmenwood" })).join("Player");
  await change(page, ODO, `actor.setFlag("scriptorium", "dolmenwood", '{"version":1,"proj')`);
  await expect((await openPanel(page, ODO)).getByRole("alert")).toContainText([/damaged/]);
  expect(await act(page, ODO, { type: "adopt" })).toMatchObject({ code: "damaged-data" });
  expect(await about(page, ODO, "actor.flags.scriptorium.dolmenwood")).toBe('{"version":1,"proj');

  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await started(page);
  const words = /Scriptorium could not load scripts\/dolmenwood-[\w-]+\.wasm/;
  await expect(page.locator(".notification")).toContainText([words]);
  await expect((await openPanel(page, ODO)).getByRole("alert")).toContainText([words]);
  await expect(page.locator(".sheet", { hasText: "Moth Lantern" })).toBeVisible();
});

test("with the module off, a spell book is an ordinary item that keeps its spells", async ({ openTable }) => {
  const page = await (await openTable({ world: "dolmenwood", module: false })).join("Player");
  await carry(page, ODO, DAYBOOK);
  await change(page, ODO, `actor.items.getName("${DAYBOOK}").sheet.render(true)`);
  const name = page.locator('.sheet input[name="name"]');
  await name.fill("Old Ledger");
  await name.blur();
  const flags = await about(page, ODO, `game.items.getName("${DAYBOOK}").flags`);
  await expect.poll(() => about(page, ODO, 'actor.items.getName("Old Ledger")?.flags')).toEqual(flags);
});
