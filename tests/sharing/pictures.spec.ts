import { readFile } from "node:fs/promises";
import { accept } from "../dolmenwood/learning-steps.ts";
import { expect, test } from "../library/server.ts";
import { importText } from "../library/source-steps.ts";
import { expectEverywhere, LIBRARY_API, sync, syncBar, tamper } from "../library/sync-steps.ts";
import { edit, library, openWindow, preview, select } from "../library/window-steps.ts";
import { about, button } from "../play.ts";
import { picture, savedFiles, uploaded } from "./steps.ts";

const TAMSIN = "Tamsin Reed";

async function twoWorlds(openTable) {
  const [here, there] = [await openTable({ world: "newera" }), await openTable({ world: "newera-abroad" })];
  return { here, there, home: await here.join("Gamemaster"), away: await there.join("Gamemaster") };
}

function addSpell(page, name, img, description = "") {
  const data = JSON.stringify({ name, img, type: "Spell", system: { level: 1, description } });
  return page.evaluate(`${LIBRARY_API}.add(new Item.implementation(${data}))`);
}

/** Gives an entry to Tamsin, and tells what the script holds of its spell. */
async function handed(page, name) {
  await openWindow(page);
  await select(page, name);
  await button(preview(page), "Give to…").click();
  await accept(page);
  return copyOf(page, name);
}

const copyOf = (page, name) =>
  about(
    page,
    TAMSIN,
    `Object.values(JSON.parse(actor.items.getName("Script: ${name}").flags.scriptorium.spells).spells)[0]`,
  );

test("a refused picture holds back no entry, and addresses that work anywhere stay as they are", async ({
  openTable,
  server,
}) => {
  const { here, there, home, away } = await twoWorlds(openTable);
  for (const page of [home, away]) await server.pair(page);
  const web = '<img src="https://example.org/a.png"><img src="systems/newera-sol366/resources/bed.png">';
  await addSpell(home, "Huge", uploaded(here, "huge.gif", picture("x".repeat(4 * 2 ** 20))), web);
  await addSpell(home, "Drawn", uploaded(here, "drawn.png", Buffer.from("<svg/>")));
  await expectEverywhere([away], ["Drawn", "Huge"]);
  await expect(await syncBar(home)).toContainText(/will not get: 2(?=.*larger than 4 MB)(?=.*not a PNG)/s);
  expect(await handed(away, "Huge")).toMatchObject({
    img: "icons/svg/book.svg",
    system: { description: web },
  });
  expect(savedFiles(there)).toEqual([]);
});

test("a world that may not upload shows an icon, loses no picture by editing, and gets it later", async ({
  openTable,
  server,
}) => {
  const { here, there, home, away } = await twoWorlds(openTable);
  for (const page of [home, away]) await server.pair(page);
  await away.evaluate(`void (game.user.can = (permission) => permission !== "FILES_UPLOAD")`);
  const [icon, map] = [uploaded(here, "icon.gif"), uploaded(here, "map.gif")];
  await addSpell(home, "Tin Echo", icon, `<p>One.</p><img src="${map}">`);
  await expectEverywhere([away], ["Tin Echo"]);
  const { img, system } = await handed(away, "Tin Echo");
  expect(img).toMatch(/^icons\/svg\/book\.svg/);
  expect(savedFiles(there)).toEqual([]);

  await edit(away, { Description: system.description.replace("One", "Two") }, "everywhere");
  await openWindow(home);
  await expect(preview(home)).toContainText("Two.");
  await expect(preview(home).locator(`img[src="${map}"]`)).toBeVisible();

  await away.evaluate(`delete game.user.can; ${LIBRARY_API}.updateCopies()`);
  expect(savedFiles(there)).toHaveLength(2);
  expect(
    JSON.stringify(await copyOf(away, "Tin Echo")).match(/worlds\/newera-abroad\/scriptorium/g),
  ).toHaveLength(2);
});

test("a file carries pictures to a world with no server", async ({ openTable }) => {
  const { here, there, home, away } = await twoWorlds(openTable);
  await addSpell(home, "Tin Echo", uploaded(here, "icon.gif"));
  await openWindow(home);
  const download = home.waitForEvent("download");
  await button(library(home), "Export").click();
  await accept(home);
  const text = await readFile(await (await download).path(), "utf8");
  expect(await importText(away, text, {}, "library.json")).toMatchObject({ added: 1 });
  expect(savedFiles(there)).toEqual([picture("icon.gif")]);
  expect(await importText(home, text, {}, "library.json")).toMatchObject({ same: 1 });
  expect((await handed(away, "Tin Echo")).img).toContain("worlds/newera-abroad/scriptorium/");
});

test("an older entry's picture travels, but no private one, and none that another world merely names", async ({
  openTable,
  server,
}) => {
  const { here, there, home, away } = await twoWorlds(openTable);
  const older = uploaded(here, "older.gif");
  await addSpell(home, "Older", "icons/svg/aura.svg");
  await tamper(home, "Older", `(holding) => { holding.own.content.item.img = "${older}"; }`);
  const secret = uploaded(there, "secret-map.gif");
  await addSpell(home, "Prying", "icons/svg/aura.svg", `<p>One.</p><img src="${secret}">`);
  const sent = [];
  away.on("request", (request) => request.method() === "PUT" && sent.push(request.url()));
  for (const page of [home, away]) await server.pair(page);

  expect((await handed(away, "Older")).img).toContain("/scriptorium/");
  await edit(away, { Image: uploaded(there, "private.gif") }, "only here");
  await select(away, "Prying");
  await edit(away, { Description: `<p>Two.</p><img src="${secret}">` }, "everywhere");
  await sync(away);
  expect(sent).toEqual([]);
});

test("a link to a spell that the other world lacks is plain text there, and stays a link at home", async ({
  openTable,
  server,
}) => {
  const { home, away } = await twoWorlds(openTable);
  for (const page of [home, away]) await server.pair(page);
  const uuid = await home.evaluate(
    `Item.create({ name: "Home Only", type: "Spell", system: { level: 1 } }).then(({ uuid }) => uuid)`,
  );
  await addSpell(home, "Tin Echo", "icons/svg/aura.svg", `<p>See @UUID[${uuid}].</p>`);
  await expectEverywhere([away], ["Tin Echo"]);
  expect((await handed(away, "Tin Echo")).system.description).toBe("<p>See Home Only.</p>");
  expect(await addSpell(home, "Tin Echo", "icons/svg/aura.svg", `<p>See @UUID[${uuid}].</p>`)).toMatchObject({
    same: 1,
  });
});
