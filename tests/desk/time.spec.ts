import { accept } from "../dolmenwood/learning-steps.ts";
import { giveScript, ODILE, WREN } from "../newera/play.ts";
import { meditate } from "../newera/script-steps.ts";
import { about, button, cards, dialog, must } from "../play.ts";
import { expect, rig, test } from "../table.ts";
import { DAY, desk, HOUR, joinAsGm, names, offer, openDesk, outlook, row, worldTime } from "./desk-steps.ts";

const WARLOCK = "Hedge Warlock";
const TOKEN = `game.scenes.current.tokens.get("tokenWarlock0001").actor`;

test("a new scene ends every trance, a token's too, and withdraws what is on show", async ({ openTable }) => {
  const page = await joinAsGm(await openTable({ world: "newera" }));
  await giveScript(page, WREN, "Thimble Spark");
  await openDesk(page);
  await expect(names(page)).toHaveText([ODILE, WREN]);

  for (const name of [ODILE, WREN]) await meditate(page, name);
  await about(page, WARLOCK, `api.act(${TOKEN}, { type: "meditate", ability: "wisdom" })`);
  await expect(names(page)).toHaveText([ODILE, WREN, WARLOCK]);
  await expect(row(page, WARLOCK)).toContainText("Token in The Reading Room");
  await expect(desk(page).getByText("Semi-Conscious")).toHaveCount(3);

  await button(row(page, WREN), `Panel: ${WREN}`).click();
  await button(page, "Show Thimble Spark in chat").click();
  await expect(button(cards(page).last(), "Withdraw")).toBeVisible();
  await button(page.locator("#actors"), "GM's desk").click();
  await row(page, ODILE).getByRole("checkbox").uncheck();
  await button(desk(page), "New scene").click();

  await expect(page.locator(".notification")).toHaveText(/Trances ended: 3\. Scripts withdrawn: 1\./);
  await expect(desk(page).getByText("Awake")).toHaveCount(3);
  await expect(cards(page).filter({ hasText: "No longer on show." })).toHaveCount(1);

  await page.evaluate(`${TOKEN}.token.delete().then(() => null)`);
  await expect(names(page)).toHaveText([ODILE, WREN]);
  await desk(page).getByLabel("Show idle NPCs too").check();
  await expect(names(page)).toHaveText([ODILE, WREN, WARLOCK]);
});

test("time passes on each character's own clock, or once on the world's", async ({ openTable }) => {
  const page = await joinAsGm(await openTable({ world: "newera" }));
  const clocks = () =>
    Promise.all([ODILE, WREN, WARLOCK].map((name) => about<number>(page, name, "api.view(actor).now")));
  const start = await worldTime(page);
  await meditate(page, ODILE);
  await rig(page, [5]);
  await must(page, WREN, { type: "meditate", ability: "intelligence" });
  const [odile, wren] = await clocks();
  await openDesk(page);

  await offer(page, "Pass time", 45, "minutes");
  await expect(outlook(page)).toHaveText([/Odile.*15 minutes left/s, /Wren.*again in 15 minutes/s]);
  await dialog(page).getByRole("spinbutton").fill("60");
  await expect(outlook(page)).toHaveText([/Odile.*The trance runs out/s, /Wren.*Will be awake/s]);
  await expect(dialog(page).getByRole("checkbox")).toHaveCount(0);
  await accept(page);
  await expect(desk(page).getByText("Awake")).toHaveCount(2);

  await button(desk(page), "Next day").dblclick();
  await expect(page.locator(".notification")).toHaveText("A day has passed. Characters: 2.");
  expect(await clocks()).toEqual([odile + HOUR + DAY, wren + HOUR + DAY, start]);
  expect(await worldTime(page)).toBe(start);

  await page.evaluate(`game.settings.set("scriptorium", "clockKept", true).then(() => null)`);
  await expect(row(page, WREN)).toContainText("1 day 2 hours ahead of the world's clock");
  await button(desk(page), "Next day").click();
  await expect(row(page, WREN).getByText(/^\s*2 hours ahead/)).toBeVisible();
  expect(await clocks()).toEqual([odile + HOUR + DAY, wren + HOUR + DAY, start + DAY]);
});
