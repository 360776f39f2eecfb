import { openDesk } from "../desk/desk-steps.ts";
import { library, openWindow, rows, stock } from "../library/window-steps.ts";
import { WREN } from "../newera/play.ts";
import { meditate } from "../newera/script-steps.ts";
import { button, cards } from "../play.ts";
import { expect, test } from "../table.ts";
import { token } from "./steps.ts";

test.skip(({ systems }) => systems !== undefined, "The keys are Foundry's, whatever the system");

const board = (page) =>
  page.evaluate(() => ({
    paused: game.paused,
    selected: canvas.tokens.controlled.map(({ name }) => name),
    tokens: game.scenes.active.tokens.size,
  }));

/** The focusable elements in `root` from which Tab reaches Foundry. A script's Tab does not move the focus. */
const leaking = (root) =>
  root.evaluate((root) =>
    [root, ...root.querySelectorAll("*")]
      .filter((element) => {
        element.focus();
        const tab = new KeyboardEvent("keydown", { code: "Tab", bubbles: true, cancelable: true });
        return document.activeElement === element && !element.dispatchEvent(tab);
      })
      .map((element) => element.cloneNode().outerHTML),
  );

for (const generation of [13, 14]) {
  test(`Foundry ${generation} takes Tab, Space and Delete from a button outside a form`, async ({
    openTable,
  }) => {
    const gm = await (await openTable({ world: "newera", generation, module: false })).join("Gamemaster");
    await token(gm, WREN).click();
    const { tokens } = await board(gm);
    await button(gm, "+1 hour").focus();
    for (const key of ["Tab", "Space", "Delete"]) await gm.keyboard.press(key);
    await expect.poll(() => board(gm)).toEqual({ paused: true, selected: [], tokens: tokens - 1 });
    await expect(token(gm, WREN)).toBeVisible();
  });

  test(`on Foundry ${generation}, no key that is pressed in Scriptorium reaches the board`, async ({
    openTable,
  }) => {
    const gm = await (await openTable({ world: "newera", generation })).join("Gamemaster");
    await token(gm, WREN).click();
    const before = await board(gm);
    await stock(gm);
    await meditate(gm, WREN);

    await openWindow(gm);
    await rows(gm).first().click();
    for (const key of ["Delete", "Space", "Tab"]) await gm.keyboard.press(key);
    await expect(library(gm).locator("[data-scriptorium=choose-all]")).toBeFocused();
    expect(await leaking(gm.locator(".scriptorium-window"))).toEqual([]);
    expect(await leaking(button(gm, "Spell library"))).toEqual([]);

    await openDesk(gm);
    expect(await leaking(gm.locator(".scriptorium-window").last())).toEqual([]);
    await expect(cards(gm).getByRole("button")).not.toHaveCount(0);
    expect(await leaking(cards(gm))).toEqual([]);
    expect(await board(gm)).toEqual(before);
  });
}

test("Escape closes the window that has the focus, and no other", async ({ openTable }) => {
  const gm = await (await openTable({ world: "newera", generation: 13 })).join("Gamemaster");
  await openWindow(gm);
  await openDesk(gm);
  await button(gm, "Next day").press("Escape");
  await expect(gm.locator(".scriptorium-window")).toHaveCount(1);
  await expect(library(gm)).toBeVisible();
});
