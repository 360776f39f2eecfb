import { ODO } from "../dolmenwood/learning-steps.ts";
import { about, button, dialog, must } from "../play.ts";
import { expect, test } from "../table.ts";
import { token } from "./steps.ts";

test.skip(({ systems }) => systems !== undefined, "Neither real system is for Foundry 14");

/** Under a test's control every window claims to have the focus, so the test says which one has. */
async function workIn(used, ...others) {
  await used.evaluate("document.hasFocus = () => true");
  for (const other of others) await other.evaluate("document.hasFocus = () => false");
}

/** Opens Odo's Magic tab in a browser window of its own, and goes there. */
async function detachedSheet(openTable) {
  const main = await (await openTable({ world: "dolmenwood", generation: 14 })).join("Gamemaster");
  await must(main, ODO, { type: "adopt" });
  const detach = "void (await actor.sheet.render({ force: true, window: { detached: true } }))";
  const [detached] = await Promise.all([main.waitForEvent("popup"), about(main, ODO, detach)]);
  await workIn(detached, main);
  await detached.locator('nav [data-tab="magic"]').click();
  return { main, detached };
}

test("a dialog opens in the browser window that the user is in", async ({ openTable }) => {
  const { main, detached } = await detachedSheet(openTable);
  await button(detached, "Memorise").click();
  await dialog(detached).getByLabel("Rank 1, slot 1").selectOption("Bark Ward");
  await button(dialog(detached), "Memorise").click();
  await expect(button(detached, "Cast Bark Ward")).toBeVisible();

  await workIn(main, detached);
  await button(main, "−1 hour").click();
  await expect(dialog(main)).toBeVisible();
  await expect(dialog(detached)).toHaveCount(0);
});

test("a GM who is in a detached window is asked about the clock there", async ({ openTable }) => {
  const { main, detached } = await detachedSheet(openTable);
  await main.evaluate("game.time.advance(-3600).then(() => null)");
  await expect(dialog(detached)).toContainText("1 hour");
});

test("keys that are pressed in a detached window of ours do not reach the board", async ({ openTable }) => {
  const { main, detached } = await detachedSheet(openTable);
  await token(main, ODO).click();
  await detached.locator('[data-action="toggleControls"]').click();
  await button(detached, "Scriptorium").click();
  await button(detached.locator(".scriptorium-window"), "Memorise").press("Space");
  await expect(dialog(detached)).toBeVisible();
  expect(await main.evaluate("game.paused")).toBe(false);
});
