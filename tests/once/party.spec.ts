import { button, dialog, isClaimed } from "../play.ts";
import { expect, test } from "../table.ts";
import { Stage } from "./stage.ts";

const WEEK = 604_800;
const SIZE = 3;

async function openDesk(page) {
  await page.getByRole("tab", { name: "Actors", exact: true }).click();
  await button(page, "GM's desk").click();
  return page.locator(".scriptorium-desk");
}

async function grant(page, desk) {
  await button(desk, "Grant downtime").click();
  await button(dialog(page), "Grant downtime").click();
}

const edit = (world) => {
  const odo = world.actors.find(({ name }) => name === "Odo Quillfeather");
  const party = Array.from({ length: SIZE }, (_, at) => ({
    ...odo,
    _id: `copy${"0".repeat(11)}${at}`,
    name: `Caster ${at}`,
  }));
  world.actors = party;
  world.scenes = [];
  for (const user of world.users) user.character = null;
};

// A note of the order, a claim for each, their updates and cards, the clock, and then the closing writes.
const CUTS = [2, 3, 5, 7, 11, 12];

for (const way of ["resumed", "given again"]) {
  test(`downtime for the party that is cut off, and then ${way}, reaches each of them once`, async ({
    openTable,
  }) => {
    test.slow();
    const table = await openTable({ world: "dolmenwood", edit });
    let gm = await Stage.join(table, "Gamemaster");
    const store = () => table.session.snapshot();
    const weeks = () =>
      store().Actor.map(({ flags }) => JSON.parse(flags.scriptorium?.dolmenwood ?? "{}").downtime / WEEK);
    const orders = () => store().User.flatMap(({ flags }) => Object.keys(flags?.scriptorium?.orders ?? {}));
    const start = await gm.page.evaluate("game.time.worldTime");

    for (const [round, nth] of CUTS.filter((_, at) => at % 2 === Number(way === "resumed")).entries()) {
      let writes = 0;
      gm.line.gate = () => (++writes === nth ? "cut" : "pass");
      await grant(gm.page, await openDesk(gm.page));
      await expect.poll(() => writes).toBe(nth);
      await gm.page.close();

      gm = await Stage.join(table, "Gamemaster");
      const notice = gm.page.locator("#notifications").getByText(/was cut off/);
      await expect(notice).toBeVisible();
      if (!(await notice.textContent()).includes("has now been finished")) {
        const desk = await openDesk(gm.page);
        await expect(desk.getByRole("alert")).toContainText('"Grant downtime" was cut off');
        await (way === "resumed" ? button(desk.getByRole("alert"), "Resume").click() : grant(gm.page, desk));
      }
      await expect.poll(() => [orders(), store().Actor.some(isClaimed)]).toEqual([[], false]);
      expect(weeks(), `cut at write ${nth}`).toEqual(Array(SIZE).fill(round + 1));
      expect(store().ChatMessage).toHaveLength(SIZE * (round + 1));
      expect(await gm.page.evaluate("game.time.worldTime")).toBe(start + WEEK * (round + 1));
    }
  });
}

test("an order stays noted for those who are not ticked again, or whose sheet could not be written", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood", edit });
  const gm = await Stage.join(table, "Gamemaster");
  const weeks = () =>
    table.session
      .snapshot()
      .Actor.map(({ flags }) => (JSON.parse(flags.scriptorium?.dolmenwood ?? "{}").downtime ?? 0) / WEEK);
  const start = await gm.page.evaluate("game.time.worldTime");
  const desk = await openDesk(gm.page);
  const banner = desk.getByRole("alert").filter({ hasText: "was cut off" });
  gm.line.gate = ({ documentName, options, entries }) =>
    documentName === "Actor" && options.scriptoriumClaim && !entries[0]._id.endsWith("0") ? "fail" : "pass";
  await grant(gm.page, desk);
  await expect(banner).toContainText("Still to have it: Caster 1, Caster 2.");
  gm.line.gate = () => "pass";

  await desk
    .getByLabel(/Caster 2/)
    .and(gm.page.getByRole("checkbox"))
    .uncheck();
  await grant(gm.page, desk);
  await expect(banner).toContainText("Still to have it: Caster 2.");
  await button(banner, "Resume").click();
  await expect(banner).toHaveCount(0);
  expect([weeks(), await gm.page.evaluate("game.time.worldTime")]).toEqual([[1, 1, 1], start + WEEK]);
});

test("a move of the clock that lands late does not undo a later one", async ({ openTable }) => {
  const table = await openTable({ world: "dolmenwood", edit });
  const slow = await Stage.join(table, "Gamemaster");
  const { line } = slow;
  const other = await Stage.join(table, "Gamemaster");
  const time = () => other.page.evaluate("game.time.worldTime");
  const start = await time();
  line.gate = ({ documentName }) => (documentName === "Setting" ? "hold" : "pass");
  await grant(slow.page, await openDesk(slow.page));
  await line.held();
  await other.run("", "game.time.advance(86400)");
  line.gate = () => "pass";
  line.release();
  await expect.poll(time).toBe(start + WEEK + 86_400);
});
