import { SPELLS } from "../../practice-table/worlds/dolmenwood.ts";
import { accept, sit } from "../dolmenwood/learning-steps.ts";
import { add, listed, PACK } from "../library/sync-steps.ts";
import { button, dialog } from "../play.ts";
import { expect, test } from "../table.ts";
import { makePack } from "./steps.ts";

test("an open compendium sheet stays current after the listed spells are read", async ({ openTable }) => {
  const { page, panel } = await sit(await openTable({ world: "dolmenwood" }), "Gamemaster");
  await makePack(page, "Grimoire", [SPELLS.acornVolley, SPELLS.peatSlumber]);
  const spell = `game.packs.get("world.grimoire").get("${SPELLS.acornVolley._id}")`;
  const sheet = page.locator(
    `[id="${await page.evaluate(`${spell}.sheet.render(true).then(({ id }) => id)`)}"]`,
  );
  await page.evaluate("void game.actors.getName('Odo Quillfeather').sheet.bringToFront()");

  await button(panel, "Listed spells").click();
  await dialog(page)
    .getByRole("checkbox", { name: /Grimoire/ })
    .check();
  await accept(page);
  await button(panel, "Research a spell").click();
  await expect(dialog(page).getByRole("option")).toHaveText([/Acorn Volley/, /Peat Slumber/]);

  await page.evaluate(`${spell}.update({ name: "Conker Volley" }).then(() => null)`);
  await expect(sheet.locator('input[name="name"]')).toHaveValue("Conker Volley");
});

test("another tab's claim on the library is seen after a macro has read the whole compendium", async ({
  openTable,
  systems,
}) => {
  test.skip(systems !== undefined, "The real NewEra is for Foundry 12, which keeps its documents");
  const table = await openTable({ world: "newera", generation: 13 });
  const first = await table.join("Gamemaster");
  const firstLine = table.session.line("Gamemaster");
  await add(first, "Ember");
  const second = await table.join("Gamemaster");
  const secondLine = table.session.line("Gamemaster");

  // The first tab has found the library free, and its claim is on the way.
  const writes = [];
  firstLine.gate = ({ action }) => (writes.push(action) === 1 ? "hold" : "pass");
  const addingFirst = add(first, "Frost");
  await firstLine.held();
  await first.evaluate(`${PACK}.getDocuments().then(() => null)`);

  // The second tab's claim gets there sooner, and it is still writing.
  secondLine.gate = ({ action }) => (action === "create" ? "hold" : "pass");
  const addingSecond = add(second, "Gale");
  await secondLine.held();

  firstLine.release();
  const queue = `Object.keys(${PACK}.get("scriptoriumIndex").flags.scriptorium.claims).length`;
  await expect.poll(() => first.evaluate(queue)).toBe(2);
  await first.evaluate("new Promise((resume) => setTimeout(resume, 200))");
  expect(writes).not.toContain("create");
  secondLine.release();
  await Promise.all([addingFirst, addingSecond]);
  await expect.poll(() => listed(second)).toEqual(["Ember", "Frost", "Gale"]);
});
