import { ODO, sit } from "../dolmenwood/learning-steps.ts";
import { clickRest } from "../dolmenwood/rest-steps.ts";
import { ODILE } from "../newera/play.ts";
import { meditate, sheetAt } from "../newera/script-steps.ts";
import { about, cards, must } from "../play.ts";
import { expect, test } from "../table.ts";
import { activate } from "./other-modules.ts";

const HOUR = 3_600;

const WRAPPED = {
  newera: ["CONFIG.Actor.documentClass.prototype.rest"],
  dolmenwood: [
    "CONFIG.Actor.documentClass.prototype.rest",
    "CONFIG.Combat.documentClass.prototype.nextRound",
  ],
};

const now = (page) => about(page, ODILE, "api.view(actor).now");

for (const [world, targets] of Object.entries(WRAPPED)) {
  test(`in ${world}, methods are wrapped through libWrapper when it is active`, async ({ openTable }) => {
    const page = await activate(await openTable({ world }), "lib-wrapper")("Player");
    const entries = targets.map((target) => `scriptorium WRAPPER ${target}`);
    expect(await page.evaluate("libWrapper.registered")).toEqual(expect.arrayContaining(entries));
  });
}

test("a rest that comes through libWrapper ends a trance", async ({ openTable }) => {
  const page = await activate(await openTable({ world: "newera" }), "lib-wrapper")("Player");
  await meditate(page, ODILE);
  await about(page, ODILE, `actor.rest("8", false)`);
  await expect(cards(page).last()).toContainText("Resting ends the trance.");
  expect(await now(page)).toBe(9 * HOUR);
});

test("less than an hour is no rest to NewEra, and none to Scriptorium", async ({ openTable }) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  await meditate(page, ODILE);
  const before = await about(page, ODILE, "api.view(actor)");
  await about(page, ODILE, `actor.rest("0.5", false)`);
  expect(await about(page, ODILE, "api.view(actor)")).toEqual(before);
  await about(page, ODILE, `actor.rest("1", false)`);
  expect(await now(page)).toBe(2 * HOUR);
});

test("two presses of the system's Sleep, the second before the first is over, are one night", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  await meditate(page, ODILE);
  await page.evaluate(() => {
    const { prototype } = CONFIG.Actor.documentClass;
    const { rest } = prototype;
    Object.assign(globalThis, { rests: [], heard: [] });
    Hooks.on("scriptorium.preAct", (_, { type }) => void heard.push(type));
    prototype.rest = function (...args) {
      rests.push(rest.apply(this, args));
      return rests.at(-1);
    };
  });
  const sheet = await sheetAt(page, ODILE, "actions");
  await sheet.locator('.action-icon [data-tooltip="Rest for the Night"]').click();
  await sheet
    .locator("#selectedAction")
    .locator('[data-label="Sleep"], [data-action-button="Sleep"]')
    .click();
  await page.locator("#hours").fill("8");
  // Foundry's dialog slides shut, and takes clicks until it has.
  await page.locator('[data-button="confirm"]').evaluate((sleep) => {
    sleep.click();
    sleep.click();
  });
  expect(await page.evaluate("Promise.all(rests)")).toHaveLength(2);
  expect(await page.evaluate("heard")).toEqual(["rest"]);
});

test("a double-click on Dolmenwood's Overnight Rest is one rest to the system, and one to Scriptorium", async ({
  openTable,
}) => {
  const { page, sheet } = await sit(await openTable({ world: "dolmenwood" }), "Player");
  await must(page, ODO, { type: "adopt" });
  await page.evaluate(() => {
    globalThis.heard = [];
    Hooks.on("scriptorium.preAct", (_, { type }) => void heard.push(type));
  });
  await clickRest(sheet);
  await page.locator('[data-rest-type="overnight"]').dblclick();
  await expect.poll(() => page.evaluate("heard")).toEqual(["rest"]);
  // Writes keep their order, so a second rest would have been heard of before this action ends.
  await must(page, ODO, { type: "buy-book" });
  await expect(page.locator("#chat-log .rest-card")).toHaveCount(1);
  expect(await page.evaluate("heard")).toEqual(["rest", "buy-book"]);
});
