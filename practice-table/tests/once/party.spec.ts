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

// A note of the order, a claim for each, their updates and cards, the clock, and then the closing writes.
const CUTS = [2, 3, 5, 7, 11, 12];

for (const way of ["resumed", "given again"]) {
  test(`downtime for the party that is cut off, and then ${way}, reaches each of them once`, async ({
    openTable,
  }) => {
    test.slow();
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
