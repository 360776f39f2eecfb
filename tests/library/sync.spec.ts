import type { Page } from "@playwright/test";
import type { Table, TableOptions } from "../../practice-table/drive.ts";
import type { WorldPack } from "../../practice-table/protocol.ts";
import stored from "../fixtures/library-sync-v1.json" with { type: "json" };
import { button, dialog } from "../play.ts";
import { started } from "../table.ts";
import { expect, LIBRARY, test } from "./server.ts";
import {
  add,
  anotherTab,
  expectEverywhere,
  HEADER,
  LIBRARY_API,
  listed,
  PACK,
  PACK_ID,
  PAIRINGS,
  rename,
  sharedData,
  sync,
  syncBar,
  tamper,
  traffic,
  tryPairing,
} from "./sync-steps.ts";

const GM = "Gamemaster";

type Open = (options: TableOptions) => Promise<Table>;

/** The GMs of two worlds, on the oldest Foundry and the newest. */
async function twoWorlds(openTable: Open): Promise<[Page, Page]> {
  const home = await openTable({ world: "newera" });
  const abroad = await openTable({ world: "newera-abroad", generation: 14 });
  return Promise.all([home.join(GM), abroad.join(GM)]);
}

test("the dialog explains each failure, survives a lost reply, and keeps the token out of the world", async ({
  openTable,
  server,
}) => {
  const table = await openTable({ world: "newera" });
  const gm = await table.join(GM);
  const code = await server.invite();
  const { host } = new URL(server.url);
  await syncBar(gm);
  expect(await gm.evaluate(`!!${PACK}`), "reading makes no compendium").toBe(false);

  await expect(await tryPairing(gm, "ftp://", code)).toContainText("not a server's address");
  await expect(await tryPairing(gm, new URL(gm.url()).host, code)).toContainText(
    "not as a Scriptorium server",
  );
  await expect(await tryPairing(gm, host, "AAAA-AAAA-AAAA")).toContainText("wrong, used or expired");
  await server.kill();
  await expect(await tryPairing(gm, `${host}/library/`, code)).toContainText(
    `${server.url}/library cannot be reached`,
  );
  await server.start();
  await gm.route(
    `${server.url}/v1/pair`,
    (route) =>
      route
        .fetch()
        .then(() => route.fulfill({ status: 502, headers: { "access-control-allow-origin": "*" } })),
    { times: 1 },
  );
  await expect(await tryPairing(gm, server.url, code)).toContainText(`${server.url} cannot be reached`);
  await tryPairing(gm, ` ${host}/healthz `, code.toLowerCase());
  await expect(dialog(gm)).toBeHidden();
  await add(gm, "Glow");
  await sync(gm);
  await expect(await syncBar(gm)).toContainText(/Campaign.*Last sync.*Nothing waiting/s);
  expect((await server.run("worlds")).match(/Reading Room/g)).toHaveLength(1);

  const tokens = (await gm.evaluate<string>(`localStorage["${PAIRINGS}"]`)).match(/[0-9a-f]{64}/g) ?? [];
  expect(tokens).toHaveLength(1);
  const player = await table.join("Player");
  expect(await sharedData(player)).not.toContain(tokens[0]);
  expect(await player.evaluate(`${PACK}.visible`)).toBe(false);
  await expect(player.evaluate(`${LIBRARY_API}.sync()`)).rejects.toThrow("Only the GM");
  await expect(player.evaluate(`${PACK}.deleteCompendium()`)).rejects.toThrow("lacks permission");

  await button(await syncBar(gm), "Unpair").click();
  await button(dialog(gm), "Unpair").click();
  await expect(await syncBar(gm)).toContainText("Not paired");
  expect(await listed(gm)).toEqual(["Glow"]);
  await expect.poll(() => server.run("worlds")).toContain("revoked");
});

test("a page on https is told about mixed content", async ({ openTable }) => {
  const gm = await (await openTable({ world: "newera-abroad" })).join(GM);
  // The table speaks no TLS, so the browser is handed its answers under an https address.
  const secure = gm.url().replace("http:", "https:");
  await gm.route(`${new URL(secure).origin}/**`, async (route) => {
    await route.fulfill({
      response: await route.fetch({ url: route.request().url().replace("https:", "http:") }),
    });
  });
  await gm.context().grantPermissions(["local-network-access"]);
  await gm.addInitScript(
    `WebSocket = class extends WebSocket { constructor(url) { super(String(url).replace("wss:", "ws:")); } }`,
  );
  await gm.goto(secure);
  await started(gm);
  await gm.evaluate(() => {
    const native = fetch;
    globalThis.spaces = {};
    globalThis.fetch = (address, options) => {
      spaces[address] = options?.targetAddressSpace ?? "any";
      return native(address, options);
    };
  });
  await expect(await tryPairing(gm, "http://library.test:30100", "AAAA")).toContainText("mixed content");
  await expect(await tryPairing(gm, "library.test:30100", "AAAA")).toContainText(
    "https://library.test:30100 cannot be reached",
  );
  expect(await gm.evaluate("spaces"), "plain http is declared to be on the local network").toMatchObject({
    "http://library.test:30100/v1/pair": "local",
    "https://library.test:30100/v1/pair": "any",
  });
});

test("changes cross by themselves and never echo, and edits made offline go up later", async ({
  openTable,
  server,
}) => {
  const [home, abroad] = await twoWorlds(openTable);
  const [fromHome, fromAbroad] = [traffic(home), traffic(abroad)];
  await server.pair(home);
  await server.pair(abroad);
  await expect.poll(() => [fromHome.polls.size, fromAbroad.polls.size]).toEqual([1, 1]);
  await add(home, "Glow");
  await expectEverywhere([abroad], ["Glow"]);
  await rename(home, "Glow", "Glimmer");
  await expectEverywhere([abroad], ["Glimmer"]);

  for (const page of [home, abroad]) {
    await sync(page);
    await page.evaluate(`writes = 0; Hooks.on("updateJournalEntry", () => writes++)`);
    await sync(page);
    expect(await page.evaluate("writes"), "writes of an idle world").toBe(0);
  }
  expect([fromHome.pushed.length, fromAbroad.pushed.length]).toEqual([2, 0]);

  await server.kill();
  await rename(home, "Glimmer", "Gleam");
  await add(abroad, "Hush");
  await abroad.reload();
  await started(abroad);
  await expect(await syncBar(abroad)).toContainText(/cannot be reached.*1 waiting/s);
  await server.start();
  await expectEverywhere([home, abroad], ["Gleam", "Hush"]);
  await expect(await syncBar(abroad)).not.toContainText("cannot be reached");
});

test("two tabs lose no edit and hold one long poll, and one takes over from the other", async ({
  openTable,
  server,
}) => {
  const [home, abroad] = await twoWorlds(openTable);
  const second = await anotherTab(home);
  const tabs = [traffic(home), traffic(second)];
  await Promise.all([add(home, "Ash"), add(second, "Birch")]);
  await expectEverywhere([home, second], ["Ash", "Birch"]);
  await server.pair(home);
  await server.pair(abroad);
  await Promise.all([add(home, "Cedar"), add(second, "Dogwood"), add(abroad, "Elm")]);
  const all = ["Ash", "Birch", "Cedar", "Dogwood", "Elm"];
  await expectEverywhere([home, second, abroad], all);

  await sync(second);
  await expect.poll(() => tabs.map(({ polls }) => polls.size)).toEqual([0, 1]);
  await expect(await syncBar(home)).toContainText(/Last sync.*Nothing waiting/s);
  await second.close({ runBeforeUnload: true });
  await add(abroad, "Fir");
  await expectEverywhere([home], [...all, "Fir"]);
});

test("a reader's edits stay local, and a revoked world is told and stops trying", async ({
  openTable,
  server,
}) => {
  const [home, abroad] = await twoWorlds(openTable);
  const fromAbroad = traffic(abroad);
  await add(home, "Glow");
  await server.pair(home);
  await server.pair(abroad, "reader");
  await rename(abroad, "Glow", "Our Glow");
  await add(abroad, "Hush");
  await add(home, "Ash");
  await expectEverywhere([abroad], ["Ash", "Hush", "Our Glow"]);
  await sync(abroad);
  expect(fromAbroad.pushed).toEqual([]);

  await server.run("revoke", LIBRARY, "NewEra: The Far Harbour");
  await expect(sync(abroad)).rejects.toThrow("revoked");
  await expect(await syncBar(abroad)).toContainText("does not know this browser's token");
  await abroad.evaluate(
    "calls = 0; { const real = fetch; fetch = (...args) => (calls++, real(...args)); }; null",
  );
  await add(abroad, "Moss");
  await add(home, "Birch");
  await sync(home);
  await expectEverywhere([abroad], ["Ash", "Hush", "Moss", "Our Glow"]);
  expect(await abroad.evaluate("calls")).toBe(0);
});

test("an oversized entry, a newer holding and an unreadable revision are each shown, and the rest go on", async ({
  openTable,
  server,
  request,
}) => {
  const home = await (await openTable({ world: "newera" })).join(GM);
  const { pushed } = traffic(home);
  await add(home, "Ash", "Bulky", "Future");
  await tamper(
    home,
    "Bulky",
    `(holding) => { holding.own.content.item.system.description = "x".repeat(600_000); }`,
  );
  await tamper(home, "Future", "(holding) => { holding.version = 2; }");

  const token = "ab".repeat(32);
  await request.post(`${server.url}/v1/pair`, {
    data: { code: await server.invite(), token, world: "Elsewhere" },
  });
  const odd = { entry: "odd", id: "odd1", base: null, document: { content: {}, rivals: [] } };
  const reply = await request.post(`${server.url}/v1/changes`, {
    headers: { authorization: `Bearer ${token}` },
    data: { changes: [odd] },
  });
  expect(await reply.text()).toContain("accepted");
  // This server checks a document's frame. A later one may send a frame that we cannot read.
  await home.route(
    `${server.url}/v1/changes`,
    async (route) => {
      const response = await route.fetch();
      const json = await response.json();
      json.revisions[0].document.sources = 7;
      await route.fulfill({ response, json });
    },
    { times: 1 },
  );

  await server.pair(home);
  await add(home, "Cedar");
  await sync(home);
  const bar = await syncBar(home);
  await expect(bar.getByRole("listitem")).toHaveText([/odd/, /Bulky.*512/, /newer Scriptorium/]);
  await expect(bar).toContainText("Nothing waiting");
  expect(pushed, "Ash, Bulky and Cedar, once each").toHaveLength(3);
  expect(await sharedData(home)).toContain('{\\"version\\":2');

  await tamper(home, "Bulky", `(holding) => { holding.own.content.item.system.description = "Slim."; }`);
  await expect(bar.getByRole("listitem")).toHaveText([/odd/, /newer Scriptorium/]);
  await expect.poll(() => server.run("export", LIBRARY)).toContain("Slim.");
});

test("a restored backup is noticed after its log has grown past the cursor, and gets back what it lost", async ({
  openTable,
  server,
}) => {
  const [home, abroad] = await twoWorlds(openTable);
  await add(home, "Ash");
  await server.pair(home);
  const backup = await server.backUp();
  await rename(home, "Ash", "Alder");
  await add(home, "Birch");
  await sync(home);

  const address = home.url();
  await home.goto("about:blank");
  await server.restore(backup);
  await add(abroad, "Cedar", "Dogwood", "Elm", "Fir");
  await server.pair(abroad);
  await home.goto(address);
  await started(home);
  await expectEverywhere([home, abroad], ["Alder", "Birch", "Cedar", "Dogwood", "Elm", "Fir"]);
  await expect(await syncBar(home)).not.toContainText("Conflicts");
});

test("a compendium that is deleted, emptied or short of a document is fetched again, and removes nothing", async ({
  openTable,
  server,
}) => {
  const home = await (await openTable({ world: "newera" })).join(GM);
  await add(home, "Ash", "Birch");
  await server.pair(home);
  const { pushed } = traffic(home);
  const remove = (ids: string) => `JournalEntry.deleteDocuments(${ids}, { pack: "${PACK_ID}" })`;
  const ids = `[...${PACK}.index.keys()]`;
  for (const loss of [`${PACK}.deleteCompendium()`, remove(ids), remove(`${ids}.slice(-1)`)]) {
    await home.evaluate(`${loss}.then(() => {})`);
    await expectEverywhere([home], ["Ash", "Birch"]);
    await sync(home);
  }
  expect(pushed).toEqual([]);

  // A new entry makes up the number before any sync has seen the loss.
  await server.kill();
  await home.evaluate(`${remove(`${ids}.slice(-1)`)}.then(() => {})`);
  await add(home, "Cedar");
  await server.start();
  await sync(home);
  expect(await listed(home)).toEqual(["Ash", "Birch", "Cedar"]);

  await home.evaluate(`${PACK}.configure({ locked: true })`);
  await expect(add(home, "Dogwood")).rejects.toThrow("is locked");
});

test("a tab that closes in the middle of a pull loses nothing", async ({ openTable, server }) => {
  const [home, abroad] = await twoWorlds(openTable);
  const names = Array.from({ length: 520 }, (_, index) => `Spell ${index}`);
  await add(home, ...names);
  await server.pair(home);

  // The first page is written. Then the tab hangs, with its claim standing and the cursor not yet moved.
  await abroad.evaluate(
    `JournalEntry.prototype._preUpdate = async () => { if (${PACK}.index.size > 1) await new Promise(() => {}); }; null`,
  );
  await abroad.evaluate(`${LIBRARY_API}.pair("${server.url}", "${await server.invite()}")`);
  await expect.poll(async () => (await listed(abroad)).length).toBe(500);
  const [context, address] = [abroad.context(), abroad.url()];
  await abroad.close();

  const next = await context.newPage();
  const { pushed } = traffic(next);
  await next.goto(address);
  await started(next);
  await next.evaluate(
    `Object.defineProperty(game.time, "serverTime", { value: game.time.serverTime + 60_000 }); null`,
  );
  await expectEverywhere([next], names);
  await sync(next);
  expect(pushed).toEqual([]);
});

test("a copied world starts unpaired, and once paired does its original no harm", async ({
  openTable,
  server,
}) => {
  const home = await (await openTable({ world: "newera" })).join(GM);
  await add(home, "Ash", "Birch");
  await server.pair(home);
  const packs = await home.evaluate<WorldPack[]>("game.data.store.packs");
  const pairings = await home.evaluate<string>(`localStorage["${PAIRINGS}"]`);
  const table = await openTable({
    world: "newera",
    edit: (world) => Object.assign(world, { id: "copy", title: "Copy", packs }),
  });
  const copy = await table.join(GM, (page) =>
    page.addInitScript(`localStorage["${PAIRINGS}"] = ${JSON.stringify(pairings)}`),
  );
  await expect(sync(copy)).rejects.toThrow("not paired");

  await rename(home, "Ash", "Alder");
  await sync(home);
  await add(copy, "Cedar");
  await server.pair(copy);
  await expectEverywhere([home, copy], ["Alder", "Birch", "Cedar"]);
  await expect(await syncBar(home)).not.toContainText("Conflicts");
  expect(await server.run("worlds")).not.toContain("revoked");
});

test("the first formats of the header, the trust and the pairings are read, under any game system", async ({
  openTable,
  server,
}) => {
  const table = await openTable({
    world: "newera",
    edit: (world) =>
      Object.assign(world, { settings: { "scriptorium.libraryTrust": JSON.stringify(stored.trust) } }),
  });
  const gm = await table.join(GM);
  await add(gm, "Ash");
  await gm.evaluate(
    `${PACK}.get("${HEADER}").setFlag("scriptorium", "library", ${JSON.stringify(JSON.stringify(stored.header))}).then(() => {})`,
  );
  await gm.evaluate(
    `game.settings.set("scriptorium", "libraryPairings", ${JSON.stringify(JSON.stringify(stored.pairings))})`,
  );
  await gm.addInitScript(`Object.defineProperty(globalThis, "Hooks", { configurable: true, set(value) {
    Object.defineProperty(globalThis, "Hooks", { value });
    const callAll = value.callAll.bind(value);
    value.callAll = (name, ...rest) => {
      if (name === "init") game.system.id = "another";
      return callAll(name, ...rest);
    };
  } })`);
  await gm.reload();
  await started(gm);
  await expect(await syncBar(gm)).toContainText(/sample.test cannot be reached.*Sample Campaign.*Read only/s);
  expect(await sharedData(gm), "a later release tries the skipped entry again").not.toContain("7-sample");

  await server.pair(gm);
  await expect(add(gm, "Birch")).rejects.toThrow("not set up");
  expect(await server.run("export", LIBRARY)).toContain("Ash");
  expect(JSON.parse(await gm.evaluate(`game.settings.get("scriptorium", "libraryTrust")`))).toEqual({
    ...stored.trust,
    ours: [...stored.trust.ours, expect.any(String)],
  });
});
