/** What a user meets while something else is being written. How long they wait is for the benchmark to say. */
import { readFileSync } from "node:fs";
import { knownSpells, openMagic, WREN } from "../newera/play.ts";
import { about, button, cards, dialog, ended, must } from "../play.ts";
import { expect, rig, started, test } from "../table.ts";
import { Stage } from "./stage.ts";

test("a form that meets another's action waits, is judged again, and is kept if it is then refused", async ({
  openTable,
}) => {
  const table = await openTable({ world: "newera" });
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player")]);
  const { panel } = await openMagic(player, WREN);
  const line = table.session.line("Player");
  const meditateAround = async (meanwhile) => {
    await button(panel, "Meditate").click();
    await dialog(player).getByLabel("Modifier").fill("2");
    await rig(player, [14, 3]);
    line.gate = () => "hold";
    await button(dialog(player), "Meditate").click();
    await line.held();
    await meanwhile();
    line.gate = () => "pass";
    line.release();
  };

  await meditateAround(() => must(gm, WREN, { type: "pass-time", seconds: 60 }));
  await expect(cards(gm)).toHaveText([/Time passes/, /Meditation Level 19/]);
  await expect(dialog(player)).toHaveCount(0);
  await must(gm, WREN, { type: "wake" });

  await meditateAround(async () => {
    await gm.locator("#combat-status button").dispatchEvent("click");
    await expect(panel).toContainText("That needs calm");
  });
  await expect(dialog(player).getByRole("alert")).toContainText("That needs calm");
  await expect(dialog(player).getByLabel("Modifier")).toHaveValue("2");
  await ended(gm, WREN);
  await expect(cards(gm)).toHaveCount(3);
});

test("a reload in mid-Learn finishes it at once, with no sheet opened and no claim outwaited", async ({
  openTable,
}) => {
  const table = await openTable({ world: "newera" });
  // With this page's clock stopped, no patience can run out.
  const page = await table.join("Player", (page) => page.addInitScript("performance.now = () => 0"));
  const data = `api.scriptData(game.items.getName("Thimble Spark"))`;
  const script = await about(page, WREN, `(await actor.createEmbeddedDocuments("Item", [${data}]))[0].uuid`);
  await rig(page, [14, 12, 2]);
  await must(page, WREN, { type: "meditate", ability: "intelligence" });
  const line = table.session.line("Player");
  let isCut = false;
  line.gate = ({ documentName }) => {
    isCut ||= documentName === "Item";
    return isCut ? "cut" : "pass";
  };
  await about(page, WREN, `void api.act(actor, { type: "learn", script: "${script}" })`);
  await expect.poll(() => isCut).toBe(true);

  await page.reload();
  await started(page);
  await expect.poll(() => knownSpells(page, WREN)).toEqual(["Thimble Spark"]);
  await expect(cards(page)).toHaveCount(2);
});

test("an action sends no more for a full log, and many spells go into books in as many writes as one", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood" });
  const gm = await Stage.join(table, "Gamemaster");
  const many = `actor.createEmbeddedDocuments("Item", Array.from({ length: 240 }, (_, at) =>
    ({ ...actor.items.getName("Bark Ward").toObject(), name: "Ward " + at })))`;
  const [few, crowded] = await (await gm.prepare({}))(2);
  await gm.run(crowded, many);
  const adopt = `{ type: "adopt" }`;
  expect(await gm.undisturbed(crowded, adopt)).toBe(await gm.undisturbed(few, adopt));
  expect(await gm.run(crowded, "({ books: view().books.length })")).toEqual({ books: 82 });

  const sent = async () => {
    let bytes = 0;
    gm.line.gate = (write) => {
      bytes += JSON.stringify(write).length;
      return "pass";
    };
    await gm.run(few, `act({ type: "pass-time", seconds: 600 })`);
    return bytes;
  };
  const atFirst = await sent();
  await gm.run(few, ...Array(50).fill(`act({ type: "pass-time", seconds: 60 })`));
  expect(await sent()).toBeLessThan(atFirst + 400);
});

test("a Finish that the first release left unwritten keeps what the GM has since done to the book", async ({
  openTable,
}) => {
  const odo = JSON.parse(
    readFileSync(new URL("../fixtures/unfinished-finish-v1.json", import.meta.url), "utf8"),
  );
  const edit = (world) => {
    world.actors = world.actors.map((actor) => (actor._id === odo._id ? odo : actor));
    for (const { flags } of odo.items.filter(({ flags }) => flags?.scriptorium?.book))
      flags.scriptorium.book = JSON.stringify({ ...JSON.parse(flags.scriptorium.book), language: "Sylvan" });
  };
  const page = await (await openTable({ world: "dolmenwood", edit })).join("Player");
  await expect(cards(page)).toContainText("Nettle Crown");
  await ended(page, odo.name);
  const books = await about(
    page,
    odo.name,
    "actor.items.contents.flatMap(({ flags }) => flags.scriptorium?.book ?? []).map((text) => JSON.parse(text))",
  );
  expect(books.map(({ language, pages }) => [language, pages.length])).toEqual([
    ["Sylvan", 3],
    ["Sylvan", 2],
  ]);
  expect(
    await about(page, odo.name, `actor.items.filter(({ name }) => name === "Nettle Crown").length`),
  ).toBe(1);
});
